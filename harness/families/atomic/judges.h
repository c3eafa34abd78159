#pragma once

#include <memory>

#include "families/atomic/script.h"

namespace gauntlet::atomic {

// The results have to be those of some order of the steps, which ends in each object's final value.
Judge history_judge(const CaseSpec& spec, const std::shared_ptr<const Script>& script);

// The changes that the work-items have added up have to lead to each object's final value.
Judge balance_judge(const CaseSpec& spec, const std::shared_ptr<const Script>& script);

}  // namespace gauntlet::atomic
