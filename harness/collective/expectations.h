#pragma once

#include "collective/script.h"

namespace gauntlet::collective {

// The provenance of these refers to the teams and the script, which have to outlive the check.
Expectation expected_results(const Recipe& recipe, std::span<const Team> teams, const Script& script,
                             bool has_infinities);
Expectation expected_witnesses(const Recipe& recipe, std::span<const Team> teams, const Script& script);

// The mapping is three arrays of uint, with the fields of Membership.
Expectation expected_mapping(Bytes mapping);
std::vector<Membership> memberships_in(const Bytes& mapping);
inline constexpr size_t kMappingArrays = 3;

}  // namespace gauntlet::collective
