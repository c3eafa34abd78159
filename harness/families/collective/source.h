#pragma once

#include <string>

#include "families/collective/situations.h"
#include "kit/kernel_builder.h"

namespace gauntlet::collective {

// The kernel's parameters, in order. The sub-group mapping and the scratch memory come only where they are used.
enum BufferIndex : uint8_t { kResults, kOperands, kArguments, kControlsAndNoise, kSideValues, kCommonBuffers };

// A row that needs a least maximum sub-group size has a second kernel, which stores that size and calls nothing else.
inline constexpr std::string_view kMaxSizeSuffix = "_max_size";

// The length of the local array of a row that declares one.
size_t local_array_length(const CaseSpec& spec, const Capabilities& caps);

KernelText kernel_source(const CaseSpec& spec, const std::string& name, const Capabilities& caps);

}  // namespace gauntlet::collective
