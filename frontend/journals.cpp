#include "frontend/journals.h"

#include <algorithm>
#include <deque>
#include <iostream>
#include <unordered_map>
#include <utility>

#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "model/json.h"
#include "os/system.h"
#include "report/console.h"
#include "report/failure_text.h"
#include "report/journal.h"

namespace gauntlet {
namespace {

constexpr size_t kChangesShown = 50;

// A list that is not given leaves what the run's own said.
void take_judgement(Result& result, const Result& anew, const GateFiles& files) {
  result.baseline = files.baseline ? anew.baseline : result.baseline;
  result.may_flake = files.flakes ? anew.may_flake : result.may_flake;
  for (size_t index = 0; index < result.incidents.size(); ++index) {
    take_judgement(result.incidents[index], anew.incidents[index], files);
  }
}

// One shard by itself is a job's own report. Several stand for their whole run.
std::string missing_shards(const RunHeader& header, const std::deque<JournalReader>& journals) {
  const auto run_of = [](const RunHeader& one) {
    return std::tie(one.shards, one.selection, one.seed, one.device, one.driver, one.build_options);
  };
  std::set<uint64_t> given;
  for (const JournalReader& journal : journals) {
    if (run_of(journal.header()) == run_of(header)) {
      given.insert(journal.header().shard);
    }
  }
  return given.size() == 1 || given.size() >= header.shards
             ? ""
             : formatted("The run is not whole: {} of its {} shards missing.\n", header.shards - given.size(),
                         header.shards);
}

// Reads each journal once, since it may be a pipe, and adds its results to `lines`.
RunHeader merge_into(std::string& lines, const std::vector<std::string>& paths) {
  RunHeader merged;
  uint64_t whole_selection = 0;
  std::unordered_set<std::string> names;
  std::set<uint64_t> shards;
  for (const std::string& path : paths) {
    JournalReader journal(path);
    if (shards.empty()) {
      merged = journal.header();
      whole_selection = std::exchange(merged.selection, 0);
    }
    require_same_conditions(merged, journal.header(), path);
    if (merged.shards > 1 && journal.header().selection != whole_selection) {
      throw UsageError(formatted("{} and {} are shards of different selections", paths.front(), path));
    }
    shards.insert(journal.header().shard);
    while (const std::optional<Result> result = journal.next()) {
      if (!names.insert(result->name).second) {
        throw UsageError(formatted("{} has {}, as an earlier journal does", path, result->name));
      }
      merged.selection += selection_share(result->name);
      lines += json_line(*result);
    }
    journal.require_complete();
  }
  for (uint64_t shard = 1; shard <= merged.shards; ++shard) {
    if (!shards.contains(shard)) {
      throw UsageError(formatted("shard {}/{} is missing", shard, merged.shards));
    }
  }
  if (merged.shards > 1 && merged.selection != whole_selection) {
    throw UsageError("the shards' cases do not add up to their selection");
  }
  merged.cases = names.size();
  merged.shard = merged.shards = 1;
  return merged;
}

enum class Change : uint8_t { new_failure, became_skip, fixed, other, missing };
constexpr std::array kChangeTitles{"New failures", "Became skips", "Fixed", "Other changes", "Not in the second run"};

std::optional<Change> change_of(std::optional<Status> before, const Result& after) {
  if (before == after.status || (!before && !fails_the_run(after))) {
    return std::nullopt;
  }
  if (after.status == Status::skip) {
    return Change::became_skip;
  }
  if (before && is_failure(*before) && after.status == Status::pass) {
    return Change::fixed;
  }
  return is_failure(after.status) && verdict_of(after) != Verdict::listed_flake ? Change::new_failure : Change::other;
}

std::string section(std::string_view title, std::vector<std::string> lines) {
  std::ranges::sort(lines);
  const size_t count = lines.size();
  if (count > kChangesShown) {
    lines.resize(kChangesShown);
    lines.push_back(formatted("and {} more", count - kChangesShown));
  }
  return formatted("{}: {}\n  {}\n", title, count, join(lines, "\n  "));
}

}  // namespace

ExitCode report_journals(const std::vector<std::string>& paths, const Options& options) {
  if (paths.size() > 1 && (options.reports.junit || options.reports.baseline)) {
    throw UsageError("--junit and --write-baseline take one journal; `clgauntlet merge` joins shards");
  }
  Paths inputs{options.gate.baseline, options.gate.flakes};
  inputs.insert(inputs.end(), paths.begin(), paths.end());
  refuse_overwriting({options.reports.junit, options.reports.html, options.reports.baseline}, inputs);
  const Gate gate(options.gate);
  ReportFiles files(options.reports);
  ExitCode code = kExitPassed;
  std::deque<JournalReader> journals(paths.begin(), paths.end());
  for (JournalReader& journal : journals) {
    files.begin(journal.header());
    Console console(std::cout, journal.header(), terminal_columns());
    if (options.gate.baseline) {
      console.note_baseline(*options.gate.baseline, gate.baseline.release);
    }
    console.note_gap(missing_shards(journal.header(), journals));
    while (std::optional<Result> result = journal.next()) {
      take_judgement(*result, gate.judged({.name = result->name, .incidents = result->incidents}), options.gate);
      console.recall(*result);
      files.add(*result);
    }
    if (options.reports.baseline) {
      journal.require_complete();
    }
    console.finish();
    code = console.has_failed() ? kExitFailed
                                : std::max(code, exit_code_of(console.tally(), journal.header().cases, options));
  }
  files.save();
  return code;
}

void merge_journals(const std::vector<std::string>& paths, const std::string& output) {
  refuse_overwriting({output}, {paths.begin(), paths.end()});
  std::string lines;
  const RunHeader header = merge_into(lines, paths);
  write_text(output, lines.insert(0, header_line(header)));
}

ExitCode diff_journals(const std::string& before_path, const std::string& after_path) {
  std::unordered_map<std::string, Status> earlier;
  std::set<std::string> earlier_incidents;
  JournalReader before(before_path);
  while (const std::optional<Result> result = before.next()) {
    earlier[result->name] = result->status;
    std::ranges::transform(result->incidents, std::inserter(earlier_incidents, earlier_incidents.end()),
                           kind_of_incident);
  }
  std::map<Change, std::vector<std::string>> changes;
  JournalReader after(after_path);
  while (const std::optional<Result> result = after.next()) {
    for (const Result& incident : result->incidents) {
      if (fails_the_run(incident) && earlier_incidents.insert(kind_of_incident(incident)).second) {
        changes[Change::new_failure].push_back(formatted("{}: absent -> {}", incident.name, outcome_of(incident)));
      }
    }
    const auto entry = earlier.extract(result->name);
    const std::optional<Status> was = entry ? std::optional(entry.mapped()) : std::nullopt;
    if (const std::optional<Change> change = change_of(was, *result)) {
      changes[*change].push_back(
          formatted("{}: {} -> {}", result->name, was ? name_of(*was) : "absent", outcome_of(*result)));
    }
  }
  for (const auto& [name, status] : earlier) {
    changes[Change::missing].push_back(name);
  }
  for (const auto& [change, lines] : changes) {
    std::cout << section(kChangeTitles.at(static_cast<size_t>(change)), lines);
  }
  for (const auto& [journal, path] : {std::pair{&before, before_path}, std::pair{&after, after_path}}) {
    if (!journal->is_complete()) {
      std::cout << printable(formatted("{} was cut short.\n", path));
    }
  }
  if (before.header().suite_version != after.header().suite_version) {
    std::cout << printable(
        formatted("The runs are of different versions of clgauntlet, {} and {}. A change may be the suite's, and not "
                  "the driver's.\n",
                  before.header().suite_version, after.header().suite_version));
  }
  const bool is_worse = changes.contains(Change::new_failure) || changes.contains(Change::became_skip) ||
                        changes.contains(Change::missing) || !after.is_complete();
  std::cout << (is_worse ? "Regression.\n" : "No regression.\n");
  return is_worse ? kExitFailed : kExitPassed;
}

}  // namespace gauntlet
