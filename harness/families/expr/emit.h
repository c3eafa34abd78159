#pragma once

#include <span>

#include "families/expr/case_spec.h"
#include "model/family.h"

namespace gauntlet {

// Cases with the same key have the same kind of kernel and the same launches, so they can share them.
uint64_t fusion_key(const CaseSpec& spec, bool is_away);

// See Fusing.
bool can_be_routine(const CaseSpec& spec);

// `specs` are those of request.members.
Kernel emit_expressions(std::span<const CaseSpec> specs, const KernelRequest& request);

}  // namespace gauntlet
