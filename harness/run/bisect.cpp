#include "run/bisect.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "run/subsets.h"

namespace gauntlet {
namespace {

// A part that hangs costs several times as much as one that runs, so it is better to have few of them.
constexpr size_t kPartsOfHang = 8;

bool has_same_trouble(const Attempt& one, const Attempt& other) {
  return one.trouble && other.trouble && one.was_built == other.was_built &&
         (one.has_timeout() ? other.has_timeout() : one.trouble->message == other.trouble->message);
}

// Trouble after the last kernel counts as that kernel's, as when a stray store has spoilt the heap.
Attempt within(const Batch& batch, Attempt attempt) {
  if (attempt.trouble && attempt.finished_kernels.size() == batch.size()) {
    attempt.finished_kernels.pop_back();
  }
  return attempt;
}

// What came of running some batches.
struct Met {
  using Kind = std::tuple<Status, bool, bool>;

  std::set<Kind> kinds;  // Of trouble.
  bool has_culprit = false;
  Seconds steps{0};  // The longest one of each batch, added up.

  static Kind kind_of(const Trouble& trouble) { return {trouble.status, trouble.lacks_resources, trouble.was_built}; }
  static Met of(const Trouble& trouble, bool has_culprit) { return {{kind_of(trouble)}, has_culprit}; }

  bool has_like(const Attempt& attempt) const { return kinds.contains(kind_of(trouble_in(attempt))); }
  bool explains(const Attempt& attempt) const { return has_culprit || has_like(attempt); }

  void add(Met more) {
    kinds.merge(more.kinds);
    has_culprit |= more.has_culprit;
    steps += more.steps;
  }
};

}  // namespace

class Settlement::Search {
 public:
  Search(Bench& bench, Notes& notes, Seconds least_patience)
      : bench_(bench), notes_(notes), least_patience_(least_patience) {}

  // Gives the batch's cases their results, and leaves no trouble in it unexplained.
  Met settle(const Batch& batch) {
    if (batch.empty()) {
      return {};
    }
    Met met = go_on(batch, kept_attempt(batch, bench_.calm_patience()));
    original_.reset();
    return met;
  }

  // A result from a whole kernel is worth more than one from a part of it.
  void keep(const Batch& batch, const Attempt& attempt) {
    if (!attempt.trouble) {
      notes_.sound.push_back(batch);
    }
    std::optional<Attempt> second;
    for (size_t kernel = 0; kernel < attempt.finished_kernels.size(); ++kernel) {
      const size_t neighbours = is_side_search_ ? 0 : batch[kernel].size();
      for (size_t member = 0; member < batch[kernel].size(); ++member) {
        const CaseId id = batch[kernel][member];
        if (notes_.neighbours.contains(id) && notes_.neighbours[id] >= neighbours) {
          continue;
        }
        notes_.neighbours[id] = neighbours;
        Result& result = notes_.settled.results[id] = attempt.finished_kernels[kernel].at(member);
        const bool is_tried_at_home = result.status == Status::fail && !result.is_racy && bench_.is_away(id);
        if (is_failure(result.status) && !is_tried_at_home && bench_.wants_rerun(id, result.status)) {
          second = second ? std::move(second) : second_attempt(batch, attempt);
          result.rerun = status_in(*second, kernel, member);
          result.values_vary |= result.mismatch && kernel < second->finished_kernels.size() &&
                                second->finished_kernels[kernel].at(member).mismatch.value_or(Mismatch{}).checksum !=
                                    result.mismatch->checksum;
        }
      }
    }
    if (second) {
      keep_lost_races(batch, *second);
    }
  }

 private:
  // One wrong outcome proves a fault, even in an attempt that was made for another case's sake.
  void keep_lost_races(const Batch& batch, const Attempt& attempt) {
    for (size_t kernel = 0; kernel < attempt.finished_kernels.size(); ++kernel) {
      for (size_t member = 0; member < batch[kernel].size(); ++member) {
        const Result& late = attempt.finished_kernels[kernel].at(member);
        const auto kept = notes_.settled.results.find(batch[kernel][member]);
        if (late.is_racy && kept != notes_.settled.results.end() && kept->second.status == Status::pass) {
          kept->second = late;
          kept->second.rerun = is_failure(late.status) ? std::optional(Status::pass) : std::nullopt;
        }
      }
    }
  }

  static Status status_in(const Attempt& attempt, size_t kernel, size_t member) {
    return kernel < attempt.finished_kernels.size() ? attempt.finished_kernels[kernel].at(member).status
                                                    : attempt.trouble.value().status;
  }

  bool is_selected(CaseId id) const { return bench_.is_selected(id); }
  bool is_open(CaseId id) const { return !culprits_.contains(id); }

  Attempt try_out(const Batch& batch, Seconds patience = {}) {
    const Seconds calm = seeks_hang_ ? Seconds(0) : bench_.calm_patience();
    Attempt attempt = within(batch, bench_.attempt(batch, std::max({patience, least_patience_, calm})));
    seeks_hang_ |= attempt.has_timeout();
    if (attempt.is_overdue) {
      original_.reset();
      overdue_part_.reset();
    }
    return attempt;
  }

  Attempt kept_attempt(const Batch& batch, Seconds patience = {}) {
    Attempt attempt = try_out(batch, patience);
    keep(batch, attempt);
    return attempt;
  }

  Attempt second_attempt(const Batch& batch, const Attempt& first) {
    const Seconds patience = std::max(kSlack * first.longest_step, bench_.calm_patience());
    Attempt second = within(batch, bench_.attempt(batch, patience));
    const auto falls_short = [&] { return second.finished_kernels.size() < first.finished_kernels.size(); };
    if (second.is_overdue && falls_short()) {
      second = within(batch, bench_.await(*second.rest));
    }
    second.rest.reset();
    if (falls_short()) {
      notes_.settled.blames.push_back(chance_in(batch, second));
    }
    return second;
  }

  Met blame(Blame::Cause cause, const Batch& batch, Attempt attempt, std::optional<Status> rerun = {}) {
    Blame found = cause == Blame::Cause::chance ? chance_in(batch, attempt)
                                                : Blame{cause, cases_in(batch), trouble_in(attempt), rerun};
    return blame(std::move(found), batch, std::move(attempt));
  }

  Met blame(Blame found, const Batch& batch, Attempt attempt) {
    Met met =
        Met::of(found.trouble, found.cause == Blame::Cause::each_case || found.cause == Blame::Cause::cases_together);
    if (met.has_culprit) {
      culprits_.insert(found.cases.begin(), found.cases.end());
    }
    if (attempt.is_overdue) {
      notes_.suspicions.push_back({std::move(found), batch, std::move(attempt.rest)});
    } else {
      notes_.settled.blames.push_back(std::move(found));
    }
    return met;
  }

  // The outermost step, for a batch that is not a part of some trouble already.
  Met go_on(const Batch& batch, Attempt attempt) {
    if (!attempt.trouble) {
      return {.steps = attempt.longest_step};
    }
    if (is_indivisible(batch, attempt)) {
      return charge(batch, std::move(attempt), false);
    }
    original_ = std::move(attempt.rest);
    if (Met met = follow_kernel(batch, attempt, &Search::settle); !met.kinds.empty()) {
      return met;
    }
    const size_t known = culprits_.size();
    if (charges_all_selected(batch)) {
      return Met::of(trouble_in(attempt), true);
    }
    Met met = narrow(batch, attempt);
    if (has_original_ended()) {
      Attempt ended = within(batch, bench_.await(*std::exchange(original_, nullptr)));
      keep(batch, ended);
      return go_on(batch, std::move(ended));
    }
    // A culprit may have hidden trouble that takes cases from both sides of it.
    if (const Batch rest = only(batch, [&](CaseId id) { return is_open(id); });
        culprits_.size() > known && cases_in(rest).size() > 1 &&
        std::ranges::any_of(cases_in(rest), [&](CaseId id) { return is_selected(id); })) {
      side_search(rest);
    }
    return met;
  }

  // Its results only fill gaps, so that a case is judged in the same kernel whatever else is selected.
  void side_search(const Batch& batch) {
    const bool was_side_search = std::exchange(is_side_search_, true);
    settle(batch);
    is_side_search_ = was_side_search;
  }

  // A printed rerun names the culprits. They are tried first, so that they show whatever their neighbours do.
  bool charges_all_selected(const Batch& batch) {
    const Batch selected = only(batch, [&](CaseId id) { return is_selected(id); });
    if (selected.empty() || selected == batch || cases_in(selected).size() > kMostTogether) {
      return false;
    }
    const bool was_side_search = std::exchange(is_side_search_, true);
    run_part(selected);
    is_side_search_ = was_side_search;
    return std::ranges::none_of(cases_in(selected), [&](CaseId id) { return is_open(id); });
  }

  Met run_part(const Batch& batch) {
    if (batch.empty()) {
      return {};
    }
    if (std::ranges::none_of(cases_in(batch), [&](CaseId id) { return is_open(id); })) {
      return {.has_culprit = true};
    }
    Attempt attempt = kept_attempt(batch);
    if (!attempt.trouble) {
      return {.steps = attempt.longest_step};
    }
    if (is_indivisible(batch, attempt)) {
      return charge(batch, std::move(attempt), true);
    }
    // A compiler's loop is not left to take a core: unlike a deadlock, it can be counted on to come again.
    if (attempt.is_overdue && !attempt.is_compiling) {
      overdue_part_ = std::move(attempt.rest);
    }
    attempt.rest.reset();
    Met met = follow_kernel(batch, attempt, &Search::run_part);
    if (met.kinds.empty()) {
      met = narrow(batch, attempt);
    }
    if (attempt.is_overdue) {
      overdue_part_.reset();
    }
    return met;
  }

  // Trouble in a launch is most likely that kernel's own. If it is, the kernels after it are run too.
  Met follow_kernel(const Batch& batch, const Attempt& attempt, Met (Search::*run)(const Batch&)) {
    if (!attempt.was_built || batch.size() == 1) {
      return {};
    }
    const auto kernel = batch.begin() + attempt.finished_kernels.size();
    std::unique_ptr<Overdue> original = std::move(original_);
    Met met = (this->*run)({*kernel});
    if (!met.explains(attempt)) {
      original_ = std::move(original);
      return {};
    }
    original.reset();
    met.add((this->*run)({kernel + 1, batch.end()}));
    met.add(Met::of(trouble_in(attempt), false));
    return met;
  }

  bool is_indivisible(const Batch& batch, const Attempt& attempt) const {
    return cases_in(batch).size() == 1 || (!attempt.was_built && bench_.has_one_source(batch));
  }

  Met charge(const Batch& batch, Attempt attempt, bool has_recurred) {
    if (const std::optional<Met> met = blame_control(batch)) {
      return *met;
    }
    const Status status = attempt.trouble->status;
    std::optional<Status> rerun;
    if (std::ranges::any_of(cases_in(batch), [&](CaseId id) { return bench_.wants_rerun(id, status); })) {
      rerun = has_recurred && attempt.has_timeout()
                  ? status
                  : status_in(try_out(batch, attempt.has_timeout() ? Seconds(0) : bench_.limit()), 0, 0);
    }
    return blame(Blame::Cause::each_case, batch, std::move(attempt), rerun);
  }

  std::optional<Met> blame_control(const Batch& batch) {
    std::optional<Trouble> trouble = bench_.trouble_of_control(batch);
    if (!trouble) {
      return std::nullopt;
    }
    trouble->message += "; a trivial kernel that is built in this way has the same";
    return blame(Blame::Cause::each_case, batch, {.trouble = std::move(trouble)});
  }

  bool has_original_ended() const { return original_ && original_->has_ended(); }

  Met narrow(const Batch& batch, const Attempt& attempt) {
    const std::vector<CaseId> cases = cases_in(batch);
    if (!attempt.has_timeout() && std::ranges::none_of(cases, [&](CaseId id) { return is_selected(id); })) {
      culprits_.insert(cases.begin(), cases.end());
      return Met::of(trouble_in(attempt), true);
    }
    if (const std::optional<Met> met = blame_control(batch)) {
      return *met;
    }
    Met met;
    for (const Batch& part : parts_of(batch, attempt.has_timeout() ? kPartsOfHang : 2)) {
      if (attempt.is_overdue && has_original_ended()) {
        return met;
      }
      met.add(run_part(part));
    }
    if (!met.explains(attempt) && !(attempt.is_overdue && has_original_ended())) {
      met.add(diagnose(batch, attempt, met.steps));
    } else if (!attempt.is_overdue && (!met.has_like(attempt) || (attempt.was_built && batch.size() > 1))) {
      // The culprits have other trouble, or are in other kernels. It is theirs only if it comes every time.
      const Attempt again = try_out(batch, attempt.has_timeout() ? Seconds(0) : bench_.limit());
      if (!again.trouble || again.trouble->status != attempt.trouble->status || again.was_built != attempt.was_built ||
          again.finished_kernels.size() != attempt.finished_kernels.size()) {
        met.add(blame(Blame::Cause::chance, batch, attempt.so_far()));
      }
    }
    return met;
  }

  // The batch had trouble that none of its parts has.
  Met diagnose(const Batch& batch, const Attempt& first, Seconds steps_of_parts) {
    const Seconds patience = first.has_timeout() ? 1.5 * steps_of_parts : bench_.limit();
    Attempt again = kept_attempt(batch, patience);
    if (has_same_trouble(first, again) && first.finished_kernels.size() == again.finished_kernels.size()) {
      return dissect(batch, std::move(again), patience);
    }
    Met met;
    if (!first.is_overdue || original_ || overdue_part_) {
      const bool is_near_limit = first.has_timeout() && again.longest_step >= bench_.limit() / 2;
      Attempt once = first.so_far();
      once.rest = first.is_overdue ? std::move(original_ ? original_ : overdue_part_) : nullptr;
      Blame found = is_near_limit ? Blame{Blame::Cause::size, cases_in(batch), trouble_in(first), {}, true}
                                  : chance_in(batch, first);
      met.add(blame(std::move(found), batch, std::move(once)));
    }
    if (again.trouble) {
      met.add(first.is_overdue && !again.is_overdue ? diagnose(batch, again, steps_of_parts)
                                                    : blame(Blame::Cause::chance, batch, std::move(again)));
    }
    return met;
  }

  // The trouble comes every time, and needs several cases: either any that are large enough, or certain ones.
  Met dissect(const Batch& batch, Attempt whole, Seconds patience) {
    // The parts of a hang were smaller than halves.
    for (const Batch& half : parts_of(batch, 2)) {
      if (whole.has_timeout() && cases_in(half).size() > 1) {
        if (Attempt smaller = try_out(half, patience); has_same_trouble(whole, smaller)) {
          whole = {};
          return dissect(half, std::move(smaller), patience);
        }
      }
    }
    // With one share more than there can be culprits, one is free of them.
    const std::vector<Batch> shares = shares_of(batch, kMostTogether + 1);
    Blame::Cause general = Blame::Cause::size;
    Seconds longest_step{0};
    const auto has_trouble_in_copies = [&](const Batch& share, size_t copies) {
      const Fusion as_cases = cases_in(repeated(share, copies));
      const bool is_one_kernel = batch.size() == 1 && bench_.fits(as_cases);
      const Attempt attempt = try_out(is_one_kernel ? Batch{as_cases} : repeated(share, copies), patience);
      if (!has_same_trouble(whole, attempt)) {
        longest_step = std::max(longest_step, attempt.longest_step);
        return false;
      }
      general = attempt.finished_kernels.size() >= share.size() ? Blame::Cause::chance : general;
      return true;
    };
    // A share may have smaller cases than the others, so it gets a second try.
    const bool comes_with_any = std::ranges::all_of(shares, [&](const Batch& share) {
      const size_t copies_for_the_cost = bench_.cost(batch) / bench_.cost(share);
      return has_trouble_in_copies(share, shares.size()) ||
             has_trouble_in_copies(share, 2 * std::max(shares.size(), copies_for_the_cost));
    });
    const auto blame_general = [&] {
      Blame found =
          general == Blame::Cause::size ? Blame{general, cases_in(batch), trouble_in(whole)} : chance_in(batch, whole);
      found.is_near_limit = whole.has_timeout() && patience >= bench_.limit() / kPartsOfHang;
      return blame(std::move(found), batch, std::move(whole));
    };
    if (comes_with_any || (whole.has_timeout() && longest_step >= bench_.limit() / 2)) {
      return blame_general();
    }
    Attempt last;
    const std::optional<Batch> fewest = fewest_with_trouble(batch, kMostTogether, [&](const Batch& part) {
      last = {};
      last = try_out(part, whole.has_timeout() ? longest_step : patience);
      return has_same_trouble(whole, last);
    });
    const Status status = whole.trouble->status;
    return fewest ? blame(Blame::Cause::cases_together, *fewest, std::move(last), status) : blame_general();
  }

  Bench& bench_;
  Notes& notes_;
  Seconds least_patience_;
  std::set<CaseId> culprits_;
  bool is_side_search_ = false;
  bool seeks_hang_ = false;
  // The overdue attempt that the search began with. It goes on until a part of it is overdue too, since it may be
  // merely slow, or hang only this once.
  std::unique_ptr<Overdue> original_;
  // Likewise the latest overdue part, so that a hang which comes only at times is always seen to its end once.
  std::unique_ptr<Overdue> overdue_part_;
};

Settlement::Settlement(Batch batch, Bench& bench) : batch_(std::move(batch)) {
  Search(bench, notes_, least_patience_).settle(batch_);
}

bool Settlement::is_ready() const {
  return std::ranges::all_of(notes_.suspicions, [](const Suspicion& one) { return one.attempt->has_ended(); });
}

std::optional<Settled> Settlement::conclude(Bench& bench) {
  bool has_hang = false;
  bool has_false_alarm = false;
  bool has_other_trouble = false;
  std::vector<Blame>& blames = notes_.settled.blames;
  for (Suspicion& suspicion : std::exchange(notes_.suspicions, {})) {
    const Attempt outcome = within(suspicion.batch, bench.await(*suspicion.attempt));
    Search(bench, notes_, least_patience_).keep(suspicion.batch, outcome);
    if (outcome.has_timeout()) {
      has_hang = true;
      suspicion.blame.trouble = trouble_in(outcome);
      blames.push_back(std::move(suspicion.blame));
      continue;
    }
    has_false_alarm |= suspicion.blame.cause != Blame::Cause::chance;
    least_patience_ = std::max(kSlack * outcome.longest_step, least_patience_ * 2 + Seconds(1));
    if (outcome.trouble) {
      has_other_trouble = true;
      notes_.strays.push_back(chance_in(suspicion.batch, outcome));
    }
  }
  // Beside a hang, the cases could not run as they were packed in any case.
  if (!has_other_trouble && (has_hang || !has_false_alarm)) {
    add_strays(blames, std::move(notes_.strays));
    review(blames, batch_, notes_.sound, bench);
    return std::move(notes_.settled);
  }
  std::ranges::copy_if(blames, std::back_inserter(notes_.strays),
                       [](const Blame& blame) { return blame.cause != Blame::Cause::size; });
  blames.clear();
  Search(bench, notes_, least_patience_).settle(batch_);
  return std::nullopt;
}

}  // namespace gauntlet
