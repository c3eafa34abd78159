#include "report/console.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/text.h"
#include "model/case.h"
#include "report/failure_text.h"

namespace gauntlet {
namespace {

constexpr size_t kGroupsShown = 20;
constexpr size_t kWarningGroupsShown = 3;
constexpr size_t kNamesShown = 6;
constexpr size_t kMostNamesInCommand = 100;
constexpr size_t kDetailsKept = 2000;  // Of each kind. It bounds our memory when a driver fails everything.

std::string indented(std::string_view text) { return "    " + join(split(trimmed(text), '\n'), "\n    ") + '\n'; }

std::string some_names(std::span<const Result* const> members, size_t most) {
  std::vector<std::string> names;
  for (const Result* member : members.first(std::min(members.size(), most))) {
    names.push_back(member->name);
  }
  return join(names, " ") + (members.size() > most ? formatted(" and {} more", members.size() - most) : "");
}

std::string groups_left_out(size_t groups, size_t shown) {
  return groups <= shown ? ""
                         : formatted("  ({} not shown; --journal records all)\n", counted(groups - shown, "group"));
}

bool may_use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return refusal == nullptr || *refusal == '\0';
}

// A driver's words must not pass for a line of ours.
std::string one_line(std::string_view text) { return join(split(text, '\n'), "\\n"); }

}  // namespace

Console::Console(std::ostream& out, RunHeader header, size_t columns, TestVerdicts tests)
    : out_(out),
      header_(std::move(header)),
      progress_(out, header_.cases, columns),
      has_colour_(columns != 0 && may_use_colour()),
      tests_(std::move(tests)) {
  const std::string driver =
      formatted("{} {}; {}; OpenCL C {}", header_.platform, header_.driver, header_.opencl_version, header_.language);
  const std::string shard = header_.shards == 1 ? "" : formatted(", shard {}/{}", header_.shard, header_.shards);
  out_ << printable(formatted("clgauntlet {}\nDevice: {}\nDriver: {}\nSeed:   {}\nCases:  {}, level {}{}\n",
                              header_.suite_version, one_line(header_.device), one_line(driver), header_.seed,
                              header_.cases == kOpenEnded ? "counted at the end" : std::to_string(header_.cases),
                              header_.level, shard))
       << std::flush;
}

void Console::add(std::span<const Result> results) {
  has_run_ = true;
  for (const Result& result : results) {
    count(result);
  }
  if (header_.cases != kOpenEnded) {
    progress_.show(tally_, elapsed());
  }
}

void Console::amend(const Amendment& amendment) {
  header_ = amendment.header.value_or(header_);
  for (std::vector<Result>* kept : {&regressions_, &newer_failures_, &flakes_, &known_}) {
    std::ranges::for_each(*kept, [&](Result& result) { amendment.apply_to(result); });
  }
}

void Console::note(std::string_view line) {
  progress_.clear();
  out_ << printable(line) << '\n' << std::flush;
}

std::vector<Group> Console::failures() const {
  std::vector<Group> groups;
  for (const std::vector<Result>* kept : {&regressions_, &newer_failures_, &flakes_, &known_}) {
    std::ranges::move(grouper_.group(*kept), std::back_inserter(groups));
  }
  return groups;
}

void Console::recall(const Result& result) {
  count(result);
  progress_.start_from(tally_);
}

void Console::count(const Result& result) {
  tally_.add(result);
  if (const std::string lines = tests_.add(result); !lines.empty()) {
    progress_.clear();
    out_ << lines << std::flush;
  }
  for (const Result& incident : result.incidents) {
    Incidents& alike = incidents_[{fails_the_run(incident), kind_of_incident(incident)}];
    if (alike.count++ == 0) {
      alike.first = incident;
    }
  }
  const Verdict verdict = verdict_of(result);
  if (result.status == Status::skip && verdict == Verdict::fine) {
    return;
  }
  grouper_.count(result);
  if (verdict == Verdict::regression) {
    // No baseline can list an error.
    const bool is_newer =
        baseline_ && result.since > baseline_->release && !result.baseline && result.status != Status::error;
    keep(result, result.is_flake() ? flakes_ : is_newer ? newer_failures_ : regressions_);
  } else if (verdict == Verdict::unexpected_pass) {
    keep(result, unexpected_passes_);
  } else if (verdict == Verdict::known) {
    keep(result, known_);
  } else if (verdict == Verdict::listed_flake) {
    keep(result, listed_flakes_);
  } else if (result.status == Status::warn) {
    keep(result, warnings_);
  }
}

void Console::keep(const Result& result, std::vector<Result>& kept) {
  kept.push_back(kept.size() < kDetailsKept ? result
                                            : Result{.name = result.name,
                                                     .status = result.status,
                                                     .message = result.message,
                                                     .checked_lanes = result.checked_lanes});
}

std::string Console::detailed_groups(std::string_view title, const std::vector<Result>& results, size_t most) const {
  const std::vector<Group> groups = grouper_.group(results);
  std::string text = groups.empty() ? "" : formatted("\n{}:\n", title);
  for (const Group& group : std::span(groups).first(std::min(groups.size(), most))) {
    text += formatted("\n{}: {}\n", group.pattern, counted(group.members.size(), "case"));
    std::vector<const Result*> others;
    std::vector<Status> shown;  // A crash among wrong results is likely another fault.
    for (const Result* member : group.members) {
      if (std::ranges::count(shown, member->status) == 0) {
        shown.push_back(member->status);
        text += formatted("  {}\n{}", member->name, indented(failure_text(header_, *member)));
      } else {
        others.push_back(member);
      }
    }
    text += others.empty() ? "" : formatted("  also {}\n", some_names(others, kNamesShown));
  }
  return text + groups_left_out(groups.size(), most);
}

std::string Console::brief_groups(std::string_view title, const std::vector<Result>& results) const {
  const std::vector<Group> groups = grouper_.group(results);
  std::string text = groups.empty() ? "" : formatted("\n{}:\n", title);
  for (const Group& group : std::span(groups).first(std::min(groups.size(), kGroupsShown))) {
    text += formatted("  {}: {}\n", group.pattern, some_names(group.members, 2));
  }
  return text + groups_left_out(groups.size(), kGroupsShown);
}

std::string Console::newer_failures_text() const {
  if (!baseline_ || newer_failures_.empty()) {
    return "";
  }
  const std::string release = baseline_->release.text();
  const bool names_each = newer_failures_.size() <= kMostNamesInCommand;
  std::set<std::string> patterns;
  for (const Result& result : newer_failures_) {
    patterns.insert(names_each ? result.name : parse_case_name(result.name).test);
  }
  std::vector<std::string> words{"--write-baseline=" + baseline_->path, "--level=" + header_.level};
  words.insert(words.end(), patterns.begin(), patterns.end());
  return detailed_groups(
             formatted("Failures of cases that are newer than the baseline, which is of clgauntlet {}", release),
             newer_failures_, kGroupsShown) +
         formatted("\nTo accept {}:\n  {}\n",
                   names_each ? "these, and no other failure" : "all failures of these tests' newer cases",
                   rerun_command(header_, "--newer-than=" + release, words));
}

std::string Console::incidents_text(std::string_view title, bool fail_the_run) const {
  std::string text;
  for (const auto& [kind, alike] : incidents_) {
    if (kind.first == fail_the_run) {
      const bool is_counted = alike.first.name == kChanceIncident;
      text += formatted("\n{}{}\n{}", alike.first.name, is_counted ? ": " + counted(alike.count, "time") : "",
                        indented(failure_text(header_, alike.first)));
    }
  }
  return text.empty() ? "" : formatted("\n{}:\n{}", title, text);
}

void Console::finish(std::string_view findings) {
  progress_.clear();
  std::string text = brief_groups("Known bugs of this driver, as its baseline lists them", known_);
  text += brief_groups("Listed as flakes, and failing this time", listed_flakes_);
  text += detailed_groups("Warnings, of behaviour that the specification leaves open (--strict makes them fail)",
                          warnings_, kWarningGroupsShown);
  text += incidents_text("Trouble that is no case's, and does not fail the run", false);
  text += brief_groups("Unexpected passes, warnings and skips: take them out of the baseline", unexpected_passes_);
  text += detailed_groups("Flakes, which failed and then passed (--flakes tolerates them)", flakes_, kGroupsShown);
  text += newer_failures_text();
  text += detailed_groups("Failures", regressions_, kGroupsShown);
  text += incidents_text("Trouble that is no case's, but fails the run", true);
  text.append(findings).append("\n");
  for (const auto& [message, count] : tally_.setbacks) {
    text += formatted("Retried or narrowed down {}: {}\n", counted(count, "time"), one_line(message));
  }
  text += tally_.reruns == 0 ? "" : formatted("Ran again: {}\n", counted(tally_.reruns, "failure"));
  for (const auto& [reason, count] : tally_.skip_reasons) {
    text += formatted("Skipped {}: {}\n", count, reason);
  }
  text += tally_.text() + (has_run_ ? formatted(" ({})\n", duration_text(elapsed())) : "\n");
  if (tally_.total < header_.cases) {
    text += header_.cases == kOpenEnded
                ? "Stopped early.\n"
                : formatted("Stopped early: {} did not run.\n", counted(header_.cases - tally_.total, "case"));
  }
  text += gap_;
  std::string closing = tests_.closing_line(tally_.total == header_.cases && gap_.empty());
  if (has_colour_) {
    const int colour = tally_.is_all_skipped() ? 33 : 32;
    closing = formatted("\x1b[1;{}m{}\x1b[0m", has_failed() ? 31 : colour, closing);
  }
  out_ << printable(text) << closing << '\n' << std::flush;
}

}  // namespace gauntlet
