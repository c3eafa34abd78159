#include "families/hunt/coverage.h"

#include "base/text.h"

namespace gauntlet::hunt {

Coverage::Coverage(const Vocabulary& vocabulary) {
  for (const Overload& overload : vocabulary.overloads()) {
    pairs_ += unreached_[overload.operation->name].insert(overload.type).second ? 1 : 0;
  }
}

void Coverage::add(const Tree& tree) {
  for (const Node& node : tree.nodes) {
    for (const size_t operand : node.overload ? node.operands : std::vector<size_t>{}) {
      reached_ += unreached_.at(node.overload->operation->name).erase(node.overload->type);
      if (const std::optional<Overload>& feeding = tree.nodes[operand].overload) {
        feeds_.emplace(feeding->operation->name, node.overload->operation->name);
      }
    }
  }
}

std::string Coverage::brief() const { return formatted("{}/{} operation-type pairs", reached_, pairs_); }

std::string Coverage::report() const {
  constexpr size_t kShown = 6;
  std::multimap<size_t, std::string_view, std::greater<>> by_gap;
  for (const auto& [test, types] : unreached_) {
    if (!types.empty()) {
      by_gap.emplace(types.size(), test);
    }
  }
  std::vector<std::string> gaps;
  for (auto entry = by_gap.begin(); entry != by_gap.end() && gaps.size() < kShown; ++entry) {
    gaps.push_back(formatted("{} ({})", entry->second, entry->first));
  }
  return formatted("Reached {}, and {} of one operation feeding another.{}", brief(), counted(feeds_.size(), "pair"),
                   gaps.empty() ? "" : formatted("\nMost types not reached: {}.", join(gaps, ", ")));
}

}  // namespace gauntlet::hunt
