// The mutation benchmark: plants each fault in turn, and reports whether a level finds it.
#include <fnmatch.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <atomic>
#include <iostream>

#include "base/random.h"
#include "base/text.h"
#include "base/thread_pool.h"
#include "os/system.h"
#include "selftest/mutation/mutant.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {

Mutants& all_mutants() {
  static Mutants mutants;
  return mutants;
}

namespace {

struct Score {
  std::vector<std::string> witnesses;  // The cases that find the fault.
  std::string detail;
};

struct Trial {
  std::string level = "default";
  bool wants_all_witnesses = false;
  std::vector<std::string> cases;  // Of the level.
};

std::vector<std::string> cases_of(const std::string& level) {
  return split(trimmed(run_shell(shell_word(binary_path("clgauntlet")) + " list --level " + level).output), '\n');
}

// A pattern that the level has no case for would select others, and flatter the level.
std::vector<std::string> patterns_within(const Trial& trial, std::vector<std::string> patterns) {
  std::erase_if(patterns, [&](const std::string& pattern) {
    return std::ranges::none_of(trial.cases, [&](const std::string& name) {
      return fnmatch(pattern.c_str(), name.c_str(), 0) == 0 ||
             fnmatch(pattern.c_str(), name.substr(0, name.find('/')).c_str(), 0) == 0;
    });
  });
  return patterns;
}

// Only a wrong result counts. A mutant that does not build is no subtle fault, and the driver's own bugs are not ours.
bool is_wrong_result(const Result& result) {
  return result.status == Status::fail && result.checked_lanes != 0 && !result.baseline;
}

Score try_mutant(const Mutant& mutant, const Trial& trial) {
  Invocation invocation{mutant.binary, patterns_within(trial, mutant.patterns), mutant.driver,
                        Faults{mutant.prelude, mutant.rewrites}};
  // On a busy machine, PoCL's threads race only if each has a core of its own.
  invocation.environment = {"POCL_AFFINITY=1"};
  if (invocation.arguments.empty() && !mutant.patterns.empty()) {
    return {{}, "no case of the level can meet it"};
  }
  invocation.arguments.insert(invocation.arguments.end(), {"--level", trial.level, "--jobs=1", "--baseline",
                                                           source_path(formatted("baselines/{}.txt", mutant.driver))});
  invocation.arguments.insert(invocation.arguments.end(), trial.wants_all_witnesses ? 0 : 1, "--fail-fast");
  const Outcome outcome = run_suite(invocation);
  std::vector<std::string> witnesses = outcome.with(Status::fail);
  std::erase_if(witnesses, [&](const std::string& name) { return !is_wrong_result(outcome.results.at(name)); });
  if (witnesses.empty()) {
    return {{}, outcome.exit_code <= 1 ? counted(outcome.results.size(), "case") + " ran" : '\n' + outcome.output};
  }
  // The same case has to pass without the fault.
  if (run_suite({mutant.binary, {witnesses.front()}, mutant.driver}).exit_code != 0) {
    return {{}, witnesses.front() + " fails without the fault too"};
  }
  return {witnesses, witnesses.front()};
}

// As frontend/fault_clock.h reads it. A fault that no case finds gets a line too, so that it counts as missed.
std::string fault_list(const Mutants& mutants, const std::vector<std::optional<Score>>& scores) {
  std::string text;
  for (size_t index = 0; index < mutants.size(); ++index) {
    if (const std::optional<Score>& score = scores[index]) {
      text += formatted("# {}\n{}\n", mutants[index].name,
                        score->witnesses.empty() ? "none" : join(score->witnesses, "\n"));
    }
  }
  return text;
}

int run_benchmark(int argc, char** argv) {
  std::string filter;
  size_t sample = SIZE_MAX;
  std::string seed = "1";
  size_t jobs = usable_cores();
  Trial trial;
  std::string faults_file;
  CLI::App app("Plants subtle faults in a sound driver, and counts how many a level finds.");
  app.add_option("filter", filter, "Only the faults whose names hold this text");
  app.add_option("--sample", sample, "Only this many, chosen by the seed");
  app.add_option("--seed", seed);
  app.add_option("--jobs", jobs)->check(CLI::PositiveNumber);
  app.add_option("--level", trial.level)->check(CLI::IsMember({"quick", "default"}));
  app.add_option("--write-faults", faults_file, "List the cases that find each, for clgauntlet benchmark --faults");
  CLI11_PARSE(app, argc, argv);
  trial.wants_all_witnesses = !faults_file.empty();
  trial.cases = cases_of(trial.level);

  Mutants& mutants = all_mutants();
  std::erase_if(mutants, [&](const Mutant& mutant) { return mutant.name.find(filter) == std::string::npos; });
  if (sample < mutants.size()) {
    std::ranges::sort(mutants, {}, [&](const Mutant& mutant) { return Random(0, seed + mutant.name, {}).bits(); });
    mutants.resize(sample);
  }
  std::atomic<size_t> tried = 0;
  std::atomic<size_t> found = 0;
  std::vector<std::optional<Score>> scores(mutants.size());
  ThreadPool(jobs).run(mutants.size(), [&](size_t index, size_t /*thread*/) {
    const Mutant& mutant = mutants[index];
    if (!has_driver(mutant.driver)) {
      std::cout << formatted("skipped {}: {} is not installed\n", mutant.name, mutant.driver);
      return;
    }
    const Score& score = scores[index].emplace(try_mutant(mutant, trial));
    ++tried;
    found += score.witnesses.empty() ? 0 : 1;
    std::cout << formatted("{} {}: {}\n", score.witnesses.empty() ? "MISSED " : "found  ", mutant.name, score.detail)
              << std::flush;
  });
  std::cout << formatted("The {} level finds {} of {}.\n", trial.level, found.load(), counted(tried, "planted fault"));
  if (!faults_file.empty()) {
    write_text(faults_file, fault_list(mutants, scores));
  }
  return tried != 0 && found == tried ? 0 : 1;
}

}  // namespace
}  // namespace gauntlet::selftest

int main(int argc, char** argv) { return gauntlet::selftest::run_benchmark(argc, argv); }
