#pragma once

#include "app/recorder.h"
#include "app/session.h"
#include "reproduce/reduce.h"

namespace gauntlet {

inline constexpr size_t kMostReproducers = 32;
inline constexpr int kBuildsForReproducer = 100;

// What a person needs to know of a reduced failure: the wrong values, the rule and what the fault depends on.
std::string reduction_text(const Reduction& reduction);

// Writes a C program and, if that format can express the fault, a piglit file. Returns the path to point to.
std::string write_reproducer(Session& session, const Reduction& reduction, Device& device);

// One for each likely cause among the run's failures, up to kMostReproducers.
void write_reproducers(Session& session, const Catalogue& catalogue, std::span<const CaseId> selected,
                       Recorder& recorder);

}  // namespace gauntlet
