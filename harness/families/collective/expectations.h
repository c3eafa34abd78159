#pragma once

#include "families/collective/script.h"
#include "kit/floats.h"

namespace gauntlet::collective {

// The provenance of these refers to the call groups and the script, which have to outlive the check.
Expectation expected_results(const CaseSpec& spec, std::span<const CallGroup> call_groups, const Script& script,
                             const FloatRules& rules);
Expectation expected_side_values(const CaseSpec& spec, std::span<const CallGroup> call_groups, const Script& script);

// The mapping is three arrays of uint, with the fields of Membership.
Expectation expected_mapping(Bytes mapping);
std::vector<Membership> memberships_in(const Bytes& mapping);
inline constexpr size_t kMappingArrays = 3;

}  // namespace gauntlet::collective
