#pragma once

#include "reproduce/probe.h"

namespace gauntlet {

// Takes away the outputs, statements, guards and arguments that a failure does not need, whichever family wrote its
// kernel. `is_same` says whether a try still has that failure.
Reproducer tidied(Reproducer reproducer, Probe& probe, const std::function<bool(const Result&)>& is_same);

}  // namespace gauntlet
