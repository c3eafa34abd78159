#pragma once

#include "families/atomic/case_spec.h"

namespace gauntlet::atomic {

// Each case has two parameters. Its output holds every group's lanes, and then a result for each call. Its input has
// a row for each group and then for each call: see Script::table().
KernelText kernel_source(std::span<const CaseSpec> members, const std::string& name, Fence fence);

// The case's call, on one line.
std::string call_text(const CaseSpec& spec);

}  // namespace gauntlet::atomic
