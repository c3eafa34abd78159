#include "run/spoilers.h"

#include <algorithm>

#include "run/subsets.h"

namespace gauntlet {
namespace {

// Anything less steady could pass by chance, and a kernel would be blamed for nothing.
bool is_wrong_every_time(const Result& result) {
  return result.status == Status::fail && result.rerun == Status::fail && !result.values_vary && !result.is_racy;
}

// Those of the cases that have the status when their kernel shares a program with just these others.
Fusion having(Status status, const Fusion& cases, const Fusion& kernel, Batch others, Bench& bench) {
  const size_t place = std::ranges::upper_bound(others, kernel) - others.begin();
  others.insert(others.begin() + static_cast<ptrdiff_t>(place), kernel);
  const Attempt attempt = bench.attempt(others, bench.limit());
  Fusion found;
  for (size_t member = 0; member < kernel.size() && place < attempt.finished_kernels.size(); ++member) {
    if (attempt.finished_kernels[place].at(member).status == status && std::ranges::count(cases, kernel[member]) != 0) {
      found.push_back(kernel[member]);
    }
  }
  return found;
}

Spoilers spoilers_of(const Fusion& wrong, const Fusion& kernel, Batch others, Bench& bench) {
  const Fusion spoilt = having(Status::pass, wrong, kernel, {}, bench);
  Spoilers spoilers;
  if (spoilt.empty()) {
    return spoilers;
  }
  while (others.size() > 1) {
    const std::vector<Batch> halves = parts_of(others, 2);
    others = having(Status::fail, spoilt, kernel, halves[0], bench).empty() ? halves[1] : halves[0];
  }
  for (const CaseId id : spoilt) {
    spoilers[id] = std::nullopt;
  }
  for (const CaseId id : having(Status::fail, spoilt, kernel, others, bench)) {
    spoilers[id] = others.front().front();
  }
  return spoilers;
}

}  // namespace

Spoilers SpoilerSearch::spoilers_in(const Batch& batch, const std::map<CaseId, Result>& results, Bench& bench) {
  Spoilers spoilers;
  if (batch.size() == 1 || bench.has_one_source(batch)) {
    return spoilers;
  }
  for (const Fusion& kernel : batch) {
    Fusion wrong;
    std::ranges::copy_if(kernel, std::back_inserter(wrong),
                         [&](CaseId id) { return results.contains(id) && is_wrong_every_time(results.at(id)); });
    if (!wrong.empty() && kernels_tried_++ < kMostKernels) {
      Batch others = batch;
      std::erase(others, kernel);
      spoilers.merge(spoilers_of(wrong, kernel, std::move(others), bench));
    }
  }
  return spoilers;
}

}  // namespace gauntlet
