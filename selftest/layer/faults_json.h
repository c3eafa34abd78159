#pragma once

#include <nlohmann/json.hpp>

#include "selftest/layer/faults.h"

namespace gauntlet::selftest {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rewrite, pattern, replacement, partners)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mishap, kind, case_name, fewest_cases, partner, period, seconds_per_case)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limits, local_bytes, constant_bytes, parameter_bytes, allocation_bytes, group_size,
                                   without_int64, without_collectives, lacking_single_fp)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Faults, prelude, rewrites, mishaps, limits, noise, launch_log, only_once,
                                   failing_query, denied_query, device_while, refuses_context)

}  // namespace gauntlet::selftest
