#include "frontend/diff.h"

#include <iostream>
#include <set>
#include <unordered_map>

#include "base/text.h"
#include "report/cause_text.h"
#include "report/causes.h"
#include "report/failure_text.h"
#include "report/journal.h"
#include "report/report.h"
#include "report/way.h"
#include "spirv/compiler.h"

namespace gauntlet {
namespace {

constexpr size_t kChangesShown = 50;  // In a section that has no causes.
constexpr size_t kChangesOfCauseShown = 8;

enum class Change : uint8_t { new_failure, other_way, not_compiled, became_skip, fixed, other, left_out, missing };
constexpr std::array kChangeTitles{"New failures",
                                   "Fail in another way",
                                   "Not judged, for a fault of the SPIR-V compiler",
                                   "Became skips",
                                   "Fixed",
                                   "Other changes",
                                   "Left out by --budget",
                                   "Not in the second run"};

// What a case did in the first run.
struct Earlier {
  Status status;
  Way way;
};

std::optional<Change> change_of(const std::optional<Earlier>& before, const Result& after, const Way& way) {
  const bool is_listed_flake = verdict_of(after) == Verdict::listed_flake;
  if (after.was_left_out()) {
    return before ? std::optional(Change::left_out) : std::nullopt;
  }
  if (before && before->status == after.status) {
    return before->way.differs_from(way) && !is_listed_flake ? std::optional(Change::other_way) : std::nullopt;
  }
  if (!before && !fails_the_run(after)) {
    return std::nullopt;
  }
  if (after.message.starts_with(spirv::kCompilersFault)) {
    return Change::not_compiled;
  }
  if (after.status == Status::skip) {
    return Change::became_skip;
  }
  if (before && is_failure(before->status) && after.status == Status::pass) {
    return Change::fixed;
  }
  return is_failure(after.status) && !is_listed_flake ? Change::new_failure : Change::other;
}

std::string some_lines(std::vector<std::string> lines, size_t most) {
  if (const size_t count = lines.size(); count > most) {
    lines.resize(most);
    lines.push_back(formatted("and {} more", count - most));
  }
  return formatted("  {}\n", join(lines, "\n  "));
}

class Diff {
 public:
  Diff(const std::string& before_path, const std::string& after_path) : before_(before_path), after_(after_path) {
    read_before();
    read_after();
    for (const auto& [name, earlier] : earlier_) {
      lines_[Change::missing][name] = name;
    }
    for (const auto& [journal, path] : {std::pair{&before_, before_path}, std::pair{&after_, after_path}}) {
      notes_ += journal->is_complete() ? "" : formatted("{} was cut short.\n", path);
    }
    if (before_.header().delivery != after_.header().delivery) {
      notes_ += formatted("The first run has --delivery {}, and the second {}.\n", before_.header().delivery,
                          after_.header().delivery);
    }
    if (before_.header().suite_version != after_.header().suite_version) {
      notes_ += formatted(
          "The runs are of different versions of clgauntlet, {} and {}. A change may be the suite's, and not the "
          "driver's.\n",
          before_.header().suite_version, after_.header().suite_version);
    }
  }

  bool is_regression() const {
    using enum Change;
    return !after_.is_complete() ||
           std::ranges::any_of(std::array{new_failure, other_way, not_compiled, became_skip, missing},
                               [&](Change change) { return lines_.contains(change); });
  }

  std::string text() const {
    std::string text;
    for (const auto& [change, lines] : lines_) {
      text += formatted("{}: {}\n", kChangeTitles.at(static_cast<size_t>(change)), lines.size());
      text += results_.contains(change) ? by_cause(change) : plain(lines);
    }
    return text + notes_ + (is_regression() ? "Regression.\n" : "No regression.\n");
  }

  std::string case_list() const {
    std::string list;
    for (const Change change : {Change::new_failure, Change::other_way}) {
      for (const CauseShare& share :
           results_.contains(change) ? shares_of(results_.at(change), later_causes_) : std::vector<CauseShare>()) {
        list += formatted("# {}\n", join(split(printable(share.cause.title), '\n'), " "));
        std::ranges::for_each(share.members, [&](const Result* member) {
          list += (member->is_incident() ? "# " : "") + member->name + '\n';
        });
      }
    }
    return list;
  }

 private:
  void read_before() {
    Triage triage(before_.header());
    const std::string conditions = conditions_of(before_.header());
    while (const std::optional<Result> result = before_.next()) {
      triage.add(*result);
      if (!result->was_left_out()) {
        earlier_[result->name] = {result->status, way_of(*result, conditions)};
      }
      std::ranges::transform(result->incidents, std::inserter(incidents_, incidents_.end()), kind_of_incident);
    }
    earlier_causes_ = triage.causes();
  }

  void read_after() {
    Triage triage(after_.header());
    const std::string conditions = conditions_of(after_.header());
    while (const std::optional<Result> result = after_.next()) {
      triage.add(*result);
      for (const Result& incident : result->incidents) {
        if (fails_the_run(incident) && incidents_.insert(kind_of_incident(incident)).second) {
          note(Change::new_failure, incident, "absent");
        }
      }
      const auto entry = earlier_.extract(result->name);
      const std::optional<Earlier> was = entry ? std::optional(entry.mapped()) : std::nullopt;
      if (const std::optional<Change> change = change_of(was, *result, way_of(*result, conditions))) {
        Result changed = *result;
        changed.known_as = was && change == Change::other_way ? was->way.text() : "";
        note(*change, changed, was ? name_of(was->status) : "absent");
      }
    }
    later_causes_ = triage.causes();
  }

  void note(Change change, const Result& result, std::string_view was) {
    lines_[change][result.name] = formatted("{}: {} -> {}", result.name, was, outcome_of(result));
    if (change == Change::new_failure || change == Change::other_way || change == Change::fixed) {
      results_[change][result.name] = result;
    }
  }

  static std::string plain(const std::map<std::string, std::string>& lines) {
    std::vector<std::string> texts;
    std::ranges::transform(lines, std::back_inserter(texts), [](const auto& entry) { return entry.second; });
    return some_lines(texts, kChangesShown);
  }

  std::string by_cause(Change change) const {
    std::string text;
    for (CauseShare& share :
         shares_of(results_.at(change), change == Change::fixed ? earlier_causes_ : later_causes_)) {
      std::vector<std::string> lines;
      std::ranges::transform(share.members, std::back_inserter(lines),
                             [&](const Result* member) { return lines_.at(change).at(member->name); });
      text += formatted("\n{}\n{}", share.heading(), some_lines(lines, kChangesOfCauseShown));
      share.members.resize(1);
      text += change == Change::fixed ? "" : share.details(after_.header());
    }
    return text + '\n';
  }

  JournalReader before_;
  JournalReader after_;
  std::unordered_map<std::string, Earlier> earlier_;  // Of the cases that the second run has not had so far.
  std::set<std::string> incidents_;
  std::vector<Cause> earlier_causes_;
  std::vector<Cause> later_causes_;
  std::map<Change, std::map<std::string, std::string>> lines_;  // By case.
  std::map<Change, std::map<std::string, Result>> results_;
  std::string notes_;
};

}  // namespace

ExitCode diff_journals(const std::string& before_path, const std::string& after_path,
                       const std::optional<std::string>& list_path) {
  refuse_overwriting({list_path}, {before_path, after_path});
  const Diff diff(before_path, after_path);
  if (list_path) {
    write_text(*list_path, diff.case_list());
  }
  std::cout << printable(diff.text());
  return diff.is_regression() ? kExitFailed : kExitPassed;
}

}  // namespace gauntlet
