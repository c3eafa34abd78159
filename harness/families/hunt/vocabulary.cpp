#include "families/hunt/vocabulary.h"

namespace gauntlet::hunt {

Vocabulary::Vocabulary(Operations rows) : rows_(std::move(rows)) {
  std::map<std::pair<std::string_view, bool>, size_t> places;
  for (const Operation& row : rows_) {
    const bool is_optional = row.needs.language > 120 || !row.needs.features.empty();
    const size_t place = places.try_emplace({row.rule.text, is_optional}, kinds_.size()).first->second;
    kinds_.resize(places.size());
    kinds_[place].tests.insert(row.name);
    kinds_[place].is_optional = is_optional;
    for (const Scalar element : row.types) {
      for (const Overload& made : overloads_of(row, element)) {
        const Overload& overload = overloads_.emplace_back(made);
        for (size_t operand = 0; operand < overload.arity; ++operand) {
          kinds_[place].uses[overload.operands[operand]].push_back({&overload, operand});
        }
      }
    }
  }
}

}  // namespace gauntlet::hunt
