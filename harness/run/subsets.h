#pragma once

#include <functional>
#include <vector>

#include "run/batch.h"

// Smaller and larger batches that are made from one, to find out what its trouble depends on.
namespace gauntlet {

std::vector<CaseId> cases_in(const Batch& batch);

// Without the other cases, and without the kernels that this leaves empty.
Batch only(const Batch& batch, const std::function<bool(CaseId)>& is_wanted);

// At most so many, in order. By kernels while there are several, so that each keeps its code for as long as it can.
std::vector<Batch> parts_of(const Batch& batch, size_t most);

// At most so many, with like numbers of cases.
std::vector<Batch> shares_of(const Batch& batch, size_t most);

// Each kernel, so many times.
Batch repeated(const Batch& batch, size_t copies);

// The fewest cases of the batch that still have its trouble. Nothing if it takes more than `most`.
std::optional<Batch> fewest_with_trouble(const Batch& batch, size_t most,
                                         const std::function<bool(const Batch&)>& has_trouble);

}  // namespace gauntlet
