// The mutation benchmark: plants each fault in turn, and reports whether the default level finds it.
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
  bool is_found = false;
  std::string detail;
};

// Only a wrong result counts. A mutant that does not build is no subtle fault, and the driver's own bugs are not ours.
bool is_wrong_result(const Result& result) {
  return result.status == Status::fail && result.checked_lanes != 0 && !result.baseline;
}

Score try_mutant(const Mutant& mutant) {
  Invocation invocation{mutant.binary, mutant.patterns, mutant.driver, Faults{mutant.prelude, mutant.rewrites}};
  invocation.arguments.insert(invocation.arguments.end(), {"--jobs=1", "--fail-fast", "--baseline",
                                                           source_path(formatted("baselines/{}.txt", mutant.driver))});
  const Outcome outcome = run_suite(invocation);
  for (const auto& [name, result] : outcome.results) {
    if (is_wrong_result(result)) {
      // The same case has to pass without the fault.
      const Outcome sound = run_suite({mutant.binary, {name}, mutant.driver});
      return {sound.exit_code == 0, sound.exit_code == 0 ? name : name + " fails without the fault too"};
    }
  }
  return {false, outcome.exit_code == 0 ? counted(outcome.results.size(), "case") + " ran" : '\n' + outcome.output};
}

int run_benchmark(int argc, char** argv) {
  std::string filter;
  size_t sample = SIZE_MAX;
  std::string seed = "1";
  size_t jobs = usable_cores();
  CLI::App app("Plants subtle faults in a sound driver, and counts how many the default level finds.");
  app.add_option("filter", filter, "Only the faults whose names hold this text");
  app.add_option("--sample", sample, "Only this many, chosen by the seed");
  app.add_option("--seed", seed);
  app.add_option("--jobs", jobs)->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);

  Mutants& mutants = all_mutants();
  std::erase_if(mutants, [&](const Mutant& mutant) { return mutant.name.find(filter) == std::string::npos; });
  if (sample < mutants.size()) {
    std::ranges::sort(mutants, {}, [&](const Mutant& mutant) { return Random(0, seed + mutant.name, {}).bits(); });
    mutants.resize(sample);
  }
  std::atomic<size_t> tried = 0;
  std::atomic<size_t> found = 0;
  ThreadPool(jobs).run(mutants.size(), [&](size_t index, size_t /*thread*/) {
    const Mutant& mutant = mutants[index];
    if (!has_driver(mutant.driver)) {
      std::cout << formatted("skipped {}: {} is not installed\n", mutant.name, mutant.driver);
      return;
    }
    const Score score = try_mutant(mutant);
    ++tried;
    found += score.is_found ? 1 : 0;
    std::cout << formatted("{} {}: {}\n", score.is_found ? "found  " : "MISSED ", mutant.name, score.detail)
              << std::flush;
  });
  std::cout << formatted("The default level finds {} of {}.\n", found.load(), counted(tried, "planted fault"));
  return tried != 0 && found == tried ? 0 : 1;
}

}  // namespace
}  // namespace gauntlet::selftest

int main(int argc, char** argv) { return gauntlet::selftest::run_benchmark(argc, argv); }
