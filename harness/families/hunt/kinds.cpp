#include "families/hunt/kinds.h"

namespace gauntlet::hunt {

Repertoire::Repertoire(Operations rows) : vocabulary(std::move(rows)) {
  std::map<std::tuple<std::string_view, bool, bool>, size_t> places;
  for (const Overload& overload : vocabulary.overloads()) {
    const Operation& row = *overload.operation;
    const bool is_optional = row.needs.language > 120 || !row.needs.features.empty();
    const bool has_floats = is_floating(overload.type.element) || is_floating(overload.result.element);
    const size_t place = places.try_emplace({row.rule.text, is_optional, has_floats}, kinds.size()).first->second;
    kinds.resize(places.size());
    kinds[place].tests.insert(row.name);
    kinds[place].is_optional = is_optional;
    kinds[place].is_floating = has_floats;
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      kinds[place].uses[overload.operands[operand]].push_back({&overload, operand});
    }
  }
}

}  // namespace gauntlet::hunt
