#include "families/expr/literal_groups.h"

namespace gauntlet {
namespace {

constexpr size_t kLargestGroup = 9;

}  // namespace

std::vector<std::shared_ptr<const LiteralGroup>> group_literals(const CaseSpec& spec, std::span<const SlotPlan> plans,
                                                                uint64_t seed) {
  const Overload& overload = spec.overload;
  const OperandMask fixed = spec.from(Origin::literal);
  std::vector<std::shared_ptr<const LiteralGroup>> groups(plans.size());
  std::shared_ptr<LiteralGroup> group;
  bool is_open = false;
  for (size_t part = 0; fixed != 0 && part < plans.size(); ++part) {
    const Item literals = InputStream(overload, overload.values, Domain::defined, seed)
                              .constants(fixed, plans[part].first_constant, plans[part].constant_stride);
    // The first few edges do not show all of a floating domain.
    const bool can_share = !spec.is_folded() && !overload.operation->real.is_defined &&
                           reachable_domains(overload, fixed, literals) == kOnlyDefined;
    if (!can_share || !is_open) {
      group = std::make_shared<LiteralGroup>(LiteralGroup{part});
    }
    group->literals.push_back(literals);
    groups[part] = group;
    is_open = can_share && group->literals.size() < kLargestGroup;
  }
  return groups;
}

}  // namespace gauntlet
