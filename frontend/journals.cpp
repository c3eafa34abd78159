#include "frontend/journals.h"

#include <algorithm>
#include <deque>
#include <iostream>
#include <utility>

#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "model/json.h"
#include "os/system.h"
#include "report/causes.h"
#include "report/console.h"
#include "report/journal.h"

namespace gauntlet {
namespace {

// A list that is not given leaves what the run's own said.
void take_judgement(Result& result, const Result& anew, const GateFiles& files) {
  if (!files.baselines.empty()) {
    std::tie(result.baseline, result.known_as) = std::tie(anew.baseline, anew.known_as);
  }
  result.may_flake = files.flakes ? anew.may_flake : result.may_flake;
  for (size_t index = 0; index < result.incidents.size(); ++index) {
    take_judgement(result.incidents[index], anew.incidents[index], files);
  }
}

// One shard by itself is a job's own report. Several stand for their whole run.
std::string missing_shards(const RunHeader& header, const std::deque<JournalReader>& journals) {
  const auto run_of = [](const RunHeader& one) {
    return std::tie(one.shards, one.selection, one.seed, one.device, one.driver, one.build_options, one.delivery);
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

// Reads each journal once, since it may be a pipe.
RunHeader merge_into(std::vector<Result>& results, const std::vector<std::string>& paths) {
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
    while (std::optional<Result> result = journal.next()) {
      if (!names.insert(result->name).second) {
        throw UsageError(formatted("{} has {}, as an earlier journal does", path, result->name));
      }
      merged.selection += selection_share(result->name);
      // One cause may have had another title in each part. That of a random program comes of its reduction, and stays.
      result->cause = result->name.starts_with("hunt/") ? result->cause : "";
      results.push_back(std::move(*result));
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

}  // namespace

ExitCode report_journals(const std::vector<std::string>& paths, const Options& options) {
  if (paths.size() > 1 && (options.reports.junit || options.reports.baseline)) {
    throw UsageError("--junit and --write-baseline take one journal; `clgauntlet merge` joins shards");
  }
  Paths inputs = options.gate.paths();
  inputs.insert(inputs.end(), paths.begin(), paths.end());
  refuse_overwriting({options.reports.junit, options.reports.html, options.reports.baseline}, inputs);
  const Gate gate(options.gate);
  ReportFiles files(options.reports);
  ExitCode code = kExitPassed;
  std::deque<JournalReader> journals(paths.begin(), paths.end());
  for (JournalReader& journal : journals) {
    files.begin(journal.header());
    Console console(std::cout, journal.header(), terminal_columns());
    if (!options.gate.baselines.empty()) {
      console.note_baseline(gate.baseline.path, gate.baseline.release);
    }
    Triage triage(journal.header());
    const std::string conditions = conditions_of(journal.header());
    while (std::optional<Result> result = journal.next()) {
      take_judgement(*result, gate.judged(*result, conditions), options.gate);
      console.recall(*result);
      files.add(*result);
      triage.add(*result);
    }
    Amendment amendment = Amendment::of(triage.causes());
    amendment.gap = missing_shards(journal.header(), journals);
    console.amend(amendment);
    files.amend(amendment);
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
  std::vector<Result> results;
  const RunHeader header = merge_into(results, paths);
  Triage triage(header);
  std::ranges::for_each(results, [&](const Result& result) { triage.add(result); });
  const Amendment amendment = Amendment::of(triage.causes());
  std::string lines = header_line(header);
  for (Result& result : results) {
    amendment.apply_to(result);
    lines += json_line(result);
  }
  write_text(output, lines);
}

}  // namespace gauntlet
