#include "run/subsets.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace gauntlet {
namespace {

template <typename Item>
std::vector<std::vector<Item>> slices(const std::vector<Item>& whole, size_t most) {
  const size_t count = std::min(most, whole.size());
  std::vector<std::vector<Item>> parts;
  for (size_t part = 0; part < count; ++part) {
    parts.emplace_back(whole.begin() + whole.size() * part / count, whole.begin() + whole.size() * (part + 1) / count);
  }
  return parts;
}

}  // namespace

std::vector<CaseId> cases_in(const Batch& batch) {
  std::vector<CaseId> all;
  for (const Fusion& cases : batch) {
    all.insert(all.end(), cases.begin(), cases.end());
  }
  return all;
}

Batch only(const Batch& batch, const std::function<bool(CaseId)>& is_wanted) {
  Batch kept = batch;
  for (Fusion& cases : kept) {
    std::erase_if(cases, std::not_fn(is_wanted));
  }
  std::erase(kept, Fusion{});
  return kept;
}

std::vector<Batch> parts_of(const Batch& batch, size_t most) {
  if (batch.size() > 1) {
    return slices(batch, most);
  }
  std::vector<Batch> parts;
  for (Fusion& cases : slices(batch.front(), most)) {
    parts.push_back({std::move(cases)});
  }
  return parts;
}

std::vector<Batch> shares_of(const Batch& batch, size_t most) {
  std::vector<Batch> shares;
  for (const std::vector<CaseId>& cases : slices(cases_in(batch), most)) {
    shares.push_back(only(batch, [&](CaseId id) { return std::ranges::count(cases, id) != 0; }));
  }
  return shares;
}

Batch repeated(const Batch& batch, size_t copies) {
  Batch all;
  for (size_t copy = 0; copy < copies; ++copy) {
    all.insert(all.end(), batch.begin(), batch.end());
  }
  return all;
}

// The last case of the shortest run of candidates that completes the trouble is needed, and none after it is.
std::optional<Batch> fewest_with_trouble(const Batch& batch, size_t most,
                                         const std::function<bool(const Batch&)>& has_trouble) {
  std::vector<CaseId> candidates = cases_in(batch);
  std::set<CaseId> needed;
  const auto with_first = [&](size_t count) {
    std::set<CaseId> chosen = needed;
    chosen.insert(candidates.begin(), candidates.begin() + count);
    return only(batch, [&](CaseId id) { return chosen.contains(id); });
  };
  while (needed.size() < most && !candidates.empty()) {
    std::vector<size_t> counts(candidates.size() - 1);
    std::iota(counts.begin(), counts.end(), 1);
    const auto enough =
        std::ranges::partition_point(counts, [&](size_t count) { return !has_trouble(with_first(count)); });
    candidates.resize(enough - counts.begin() + 1);
    needed.insert(candidates.back());
    candidates.pop_back();
    if (needed.size() > 1 && has_trouble(with_first(0))) {
      return with_first(0);
    }
  }
  return std::nullopt;
}

}  // namespace gauntlet
