#include "frontend/hunt.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/recorder.h"
#include "base/error.h"
#include "base/text.h"
#include "families/hunt/coverage.h"
#include "families/program/family.h"
#include "frontend/catalogues.h"
#include "frontend/findings.h"

namespace gauntlet {

namespace {

// Programs run in rounds, and a round is steered by what the earlier ones found. The sizes do not depend on the number
// of workers, so the verdicts do not either.
constexpr uint64_t kFirstRound = 64;
constexpr uint64_t kLargestRound = 512;
constexpr uint64_t kUsualSeconds = 60;
constexpr uint64_t kRivals = 3;  // For each place in a round.
// Finding which of several programs brought a build down takes longer than building each. So they share builds only
// while at most one in so many has done that.
constexpr uint64_t kRareTrouble = 200;

std::vector<hunt::ProgramId> named_programs(const std::vector<std::string>& names) {
  std::vector<hunt::ProgramId> programs;
  for (const std::string& name : std::set(names.begin(), names.end())) {
    const CaseName parts = parse_case_name(name);
    const std::string_view seed = std::string_view(parts.type).substr(std::min<size_t>(parts.type.size(), 4));
    const hunt::ProgramId program{whole_number_in(seed).value_or(0), whole_number_in(parts.variant).value_or(0)};
    if (program.name() != name) {
      throw UsageError(formatted("'{}' is not the name of a program, such as hunt/seed1/42", capped(name, 200)));
    }
    programs.push_back(program);
  }
  return programs;
}

class Hunt {
 public:
  Hunt(Session& session, const HuntLimits& limits)
      : session_(session),
        count_(limits.names.empty() ? limits.count.value_or(kMostCases - 1)
                                    : std::set(limits.names.begin(), limits.names.end()).size()),
        seconds_(limits.count || !limits.names.empty() ? INFINITY
                                                       : static_cast<double>(limits.seconds.value_or(kUsualSeconds))),
        recorder_(session.options(), session.header(kOpenEnded, 0), session.gate(), TestVerdicts(), std::cout),
        findings_(session) {}

  ExitCode run(const std::vector<hunt::ProgramId>& named) {
    try {
      if (!named.empty()) {
        run_round(named, false);
      }
      for (uint64_t next = 0, size = kFirstRound; named.empty() && next < count_ && wants_more();
           size = std::min(2 * size, kLargestRound)) {
        const std::vector<hunt::ProgramId> programs = chosen(next, std::min(size, count_ - next));
        next += programs.size();
        run_round(programs, true);
      }
    } catch (...) {
      finish(true);
      throw;
    }
    finish(false);
    return exit_code_of(tally(), tally().total, session_.options());
  }

 private:
  const Tally& tally() { return recorder_.console().tally(); }
  double elapsed() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }
  bool wants_more() {
    return (elapsed() < seconds_ || tally().total == 0) && !(session_.options().fail_fast && tally().failures() != 0);
  }

  uint64_t ran() { return tally().total - tally().count(Status::skip); }

  std::string state() {
    return formatted("{}, {:.0f} a second, {}", counted(ran(), "program"), static_cast<double>(ran()) / elapsed(),
                     counted(findings_.size(), "distinct failure"));
  }

  void record(std::span<Result> results) {
    for (Result& result : results) {
      result = session_.judged(std::move(result));
      selection_ += selection_share(result.name);
    }
    recorder_.add(results);
    const double done =
        std::max(elapsed() / seconds_, static_cast<double>(tally().total) / static_cast<double>(count_));
    recorder_.console().show_progress(done, formatted("{}, {}", state(), coverage_.brief()));
  }

  // Of each few programs in a row, the one with most that is new. Those that meet a known fault come last.
  std::vector<hunt::ProgramId> chosen(uint64_t first, uint64_t count) {
    std::vector<hunt::ProgramId> programs(count);
    session_.supervisor().share_out(count, [&](size_t index, Device& /*device*/) {
      double best = -INFINITY;
      for (uint64_t rival = 0; rival < kRivals; ++rival) {
        const hunt::ProgramId id{session_.options().seed, (first + index) * kRivals + rival};
        const program::Tree sketch = hunt::sketch(hunt_repertoire(), id.seed, id.number);
        const bool is_unwanted = findings_.is_likely_known(sketch) || unmet(needs_of(sketch), caps_);
        if (const double worth = is_unwanted ? -1 : coverage_.novelty_of(sketch); worth > best) {
          best = worth;
          programs[index] = id;
        }
      }
    });
    return programs;
  }

  void run_round(const std::vector<hunt::ProgramId>& programs, bool steers) {
    const Catalogue catalogue = hunt::catalogue_of(hunt_repertoire(), hunt::spec_of(programs));
    std::vector<program::Tree> trees(programs.size());
    session_.supervisor().share_out(programs.size(), [&](size_t index, Device& /*device*/) {
      trees[index] = program::tree_of(catalogue, index, programs[index].seed).value();
    });
    std::map<std::string, size_t> places;
    std::vector<CaseId> selected;
    std::vector<Result> avoided;
    for (CaseId id = 0; id < programs.size(); ++id) {
      places[programs[id].name()] = id;
      if (steers && findings_.is_likely_known(trees[id])) {
        avoided.push_back({programs[id].name(), Status::skip, "likely to meet a fault that is known"});
      } else {
        selected.push_back(id);
      }
    }
    std::vector<Failure> failures;
    RunOptions run = session_.run_options(catalogue);
    // Named programs may be the rerun of a failure that takes them all.
    run.isolate |= steers && (troubled_ + 1) * kRareTrouble > ran();
    run.notice = [&](std::string_view line) { recorder_.console().note(line); };
    session_.supervisor().run(catalogue, selected, run, [&](std::span<Result> results) {
      for (const Result& result : results) {
        const size_t place = places.at(result.name);
        if (result.status != Status::skip) {
          coverage_.add(trees[place]);
        }
        troubled_ += result.status != Status::pass && result.status != Status::skip && !result.mismatch ? 1 : 0;
        if (is_failure(result.status) && result.status != Status::error) {
          failures.push_back({static_cast<CaseId>(place), trees[place], result});
        }
      }
      record(results);
      return wants_more();
    });
    record(avoided);
    const auto may_go_on = [&] { return elapsed() < seconds_ || findings_.size() == 0; };
    for (const std::string& line : findings_.add(catalogue, std::move(failures), may_go_on)) {
      recorder_.console().note(line);
    }
  }

  void finish(bool is_cut_short) {
    const uint64_t planned = std::isinf(seconds_) ? std::max(count_, tally().total + 1) : kOpenEnded;
    recorder_.amend({.reproducers = findings_.reproducers(),
                     .header = session_.header(is_cut_short ? planned : tally().total, selection_)});
    recorder_.settle_causes(findings_.summaries());
    recorder_.finish(formatted("{}\nRan {}.\n{}\n", findings_.report(), state(), coverage_.report()));
  }

  Session& session_;
  uint64_t count_;
  double seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Recorder recorder_;
  Findings findings_;
  hunt::Coverage coverage_{hunt_repertoire().vocabulary};
  Capabilities caps_ = capabilities_of(session_.supervisor().settings().device);
  uint64_t selection_ = 0;
  uint64_t troubled_ = 0;  // Programs that crashed, hung or were refused.
};

}  // namespace

ExitCode run_hunt(Options options, const HuntLimits& limits) {
  const std::vector<hunt::ProgramId> named = named_programs(limits.names);
  options.seed = named.empty() ? options.seed : named.front().seed;
  Session session(std::move(options));
  session.start();
  return Hunt(session, limits).run(named);
}

}  // namespace gauntlet
