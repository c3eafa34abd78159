#include "run/blame.h"

#include <algorithm>

#include "model/device.h"
#include "run/subsets.h"

namespace gauntlet {
namespace {

constexpr size_t kMarginOfSize = 4;

bool is_presumed(const Blame& blame) { return blame.trouble.message.ends_with(kPresumedEndless); }

auto among(const std::vector<CaseId>& cases) {
  return [&](CaseId id) { return std::ranges::count(cases, id) != 0; };
}

// Whether far more cases that are like those of the blame run together, so that size cannot be its cause.
// Cases of different kernels may differ in size by more than any margin, and resources add up in ways that we cannot
// see.
bool is_outdone(const Blame& blame, const Batch& whole, const Batch& blameless, std::span<const Batch> sound,
                Bench& bench) {
  const Batch troubled = only(whole, among(blame.cases));
  if (blame.is_near_limit || blame.trouble.lacks_resources || is_presumed(blame) ||
      (troubled.size() > 1 && blame.cases.size() > kMostTogether)) {
    return false;
  }
  const Fusion& kernel =
      *std::ranges::find_if(whole, [&](const Fusion& cases) { return among(cases)(blame.cases[0]); });
  const auto alike = [&](const Batch& part) { return troubled.size() == 1 ? only(part, among(kernel)) : part; };
  const auto is_far_larger = [&](const Batch& part) {
    const std::vector<CaseId> cases = cases_in(alike(part));
    const auto has_many_like = [&](CaseId culprit) {
      const auto is_like = [&](CaseId id) { return bench.are_of_one_family(id, culprit); };
      return std::cmp_greater_equal(std::ranges::count_if(cases, is_like),
                                    kMarginOfSize * std::ranges::count_if(blame.cases, is_like));
    };
    return std::ranges::all_of(blame.cases, has_many_like) &&
           bench.source_bytes(alike(part)) >= bench.source_bytes(troubled);
  };
  // A hang is cut into parts that are too small to compare it with.
  return std::ranges::any_of(sound, is_far_larger) ||
         (blame.trouble.status == Status::timeout && is_far_larger(blameless) &&
          !bench.attempt(alike(blameless), bench.calm_patience()).trouble);
}

}  // namespace

Trouble trouble_in(const Attempt& attempt) {
  Trouble trouble = attempt.trouble.value();
  trouble.was_built = attempt.was_built && !trouble.message.starts_with(kRefusedSource);
  return trouble;
}

Blame chance_in(const Batch& batch, const Attempt& attempt) {
  return {Blame::Cause::chance, attempt.was_built ? batch.at(attempt.finished_kernels.size()) : cases_in(batch),
          trouble_in(attempt)};
}

void add_strays(std::vector<Blame>& blames, std::vector<Blame> strays) {
  for (Blame& stray : strays) {
    const auto is_the_same = [&](const Blame& blame) {
      return blame.trouble.status == stray.trouble.status &&
             (blame.cause == Blame::Cause::size ||
              std::ranges::find_first_of(blame.cases, stray.cases) != blame.cases.end());
    };
    if (std::ranges::none_of(blames, is_the_same)) {
      blames.push_back({Blame::Cause::chance, std::move(stray.cases), std::move(stray.trouble)});
    }
  }
}

void review(std::vector<Blame>& blames, const Batch& whole, std::span<const Batch> sound, Bench& bench) {
  // A build that ended when it was tried again was not endless.
  std::erase_if(blames, [](const Blame& blame) { return blame.cause == Blame::Cause::chance && is_presumed(blame); });
  const Batch blameless = only(whole, [&](CaseId id) {
    return std::ranges::none_of(blames, [&](const Blame& blame) { return among(blame.cases)(id); });
  });
  for (Blame& blame : blames) {
    if (blame.cause == Blame::Cause::size && is_outdone(blame, whole, blameless, sound, bench)) {
      blame.cause = blame.cases.size() <= kMostTogether ? Blame::Cause::cases_together : Blame::Cause::crowd;
    }
  }
}

}  // namespace gauntlet
