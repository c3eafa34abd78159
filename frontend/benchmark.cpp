#include "frontend/benchmark.h"

#include <algorithm>
#include <barrier>
#include <fstream>
#include <set>

#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "frontend/catalogues.h"
#include "frontend/fault_clock.h"
#include "model/select.h"
#include "os/files.h"
#include "os/system.h"
#include "test_math/area.h"

namespace gauntlet {

namespace {

constexpr size_t kIsolatedSample = 144;
constexpr const char* kNamedCase = "add_sat/int4/buffer";
constexpr const char* kNamedTest = "add_sat";
constexpr const char* kSweptCase = "add_sat/short8/all_values";
constexpr std::array kSweptFloats{"sin/float/all_values", "exp/float/all_values"};

// While one exists, drivers find nothing in their caches.
struct ColdCaches : TemporaryFolder {
  ColdCaches() {
    set_variable("POCL_CACHE_DIR", folder());
    set_variable("MESA_SHADER_CACHE_DISABLE", "true");
    set_variable("CUDA_CACHE_DISABLE", "1");
  }
};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// In order.
std::vector<std::string> default_cases_of_math() {
  Catalogue catalogue;
  math::add_area(catalogue);
  std::vector<std::string> names;
  for (const CaseId id : select_cases(catalogue, {}).cases) {
    names.push_back(catalogue.describe(id).name());
  }
  std::ranges::sort(names);
  return names;
}

struct Timing {
  double seconds = 0;
  double cases = 0;  // That were not skipped.
  std::vector<std::string> failures;
  Usage usage;
  std::vector<FaultClock> faults;
};

class Benchmark {
 public:
  Benchmark(Options options, const std::vector<std::string>& fault_files) : options_(std::move(options)) {
    for (const std::vector<std::string>& paths : {options_.gate.baselines, fault_files}) {
      std::ranges::for_each(paths, [&](const std::string& path) { faults_.emplace_back(path); });
    }
    Session session(options_);
    session.start();
    settings_ = session.supervisor().settings();
    options_.jobs = session.supervisor().jobs();
    rerun_ = session.header(0, 0).rerun;
    const Capabilities caps = capabilities_of(settings_.device);
    for (const CaseId id : select_cases(catalogue_, {.patterns = {"*/*/buffer"}}).cases) {
      if (const Case one = catalogue_.describe(id); !skip_reason(one, caps)) {
        (std::ranges::binary_search(math_, one.name()) ? plain_math_ : plain_).push_back(id);
      }
    }
    if (plain_.empty()) {
      throw UsageError("the device can run no case");
    }
    say(formatted("{}; {} {}; --jobs {}", settings_.device.name, settings_.device.platform,
                  settings_.device.driver_version, *options_.jobs));
  }

  void measure(const std::string& row) {
    if (row == "sweep") {
      return measure_sweep();
    }
    if (row == "named") {
      return measure_named();
    }
    if (row == "named_test") {
      return measure_named_test();
    }
    if (row == "math_sweep") {
      return measure_math_sweeps();
    }
    if (row.ends_with("buffer")) {
      return measure_buffer(row, row == "buffer" ? plain_ : plain_math_);
    }
    // A machine's speed drifts, so the yardstick is taken on both sides of the measurement.
    const double before = isolated_seconds(plain_, 1);
    const Timing timing = level_timing(row);
    const double unit = (before + isolated_seconds(plain_, 1)) / 2;
    say(formatted("{}: {} in {:.2f} s, the time of {:.1f} cases under --isolate --jobs 1 ({:.0f} ms each)", row,
                  counted(static_cast<size_t>(timing.cases), "case"), timing.seconds, timing.seconds / unit,
                  unit * 1000));
    if (!timing.failures.empty()) {
      say(formatted("{}: {} failed the run, first {}, and their reruns are in that time; see --baseline", row,
                    counted(timing.failures.size(), "case"), timing.failures.front()));
    }
    for (const FaultClock& faults : timing.faults) {
      std::ranges::for_each(faults.summary(), [&](const std::string& line) { say(formatted("{}: {}", row, line)); });
    }
    if (row == "default") {
      say(formatted("default: our processor time is {:.1f}% of the driver's; the supervisor's memory peaks at {} MB",
                    100 * timing.usage.own_seconds / timing.usage.driver_seconds, peak_memory_bytes() / 1'000'000));
    }
  }

 private:
  static void say(const std::string& line) { std::cout << printable(line) << '\n' << std::flush; }

  // It leaves out the workers' start and their first build.
  double seconds_per_case(std::vector<CaseId> cases, size_t jobs, RunOptions run, bool checks = true) const {
    const ColdCaches cold;
    Supervisor supervisor(worker_options(options_));
    Settings settings = settings_;
    settings.checks = checks;
    supervisor.start(settings, jobs);
    supervisor.prepare({});
    std::barrier all_at_work(static_cast<std::ptrdiff_t>(jobs));
    supervisor.share_out(jobs, [&](size_t task, Device& device) {
      all_at_work.arrive_and_wait();
      const Program control = control_program({}, settings);
      device.build({formatted("{}__constant int worker = {};", control.source.text, task), control.source.options});
    });
    std::ranges::sort(cases);
    run.is_expected = [](const Result&) { return true; };
    const Stopwatch stopwatch;
    supervisor.run(catalogue_, cases, run, [](std::span<Result>) { return true; });
    return stopwatch.seconds() / static_cast<double>(cases.size());
  }

  // Each worker gets a like share of the plain cases.
  double isolated_seconds(std::span<const CaseId> plain, size_t jobs) const {
    const size_t count = std::min(plain.size(), std::max(kIsolatedSample, 16 * jobs));
    std::set<CaseId> sample;
    for (size_t index = 0; index < count; ++index) {
      sample.insert(plain[(index * plain.size() / count + index) % plain.size()]);
    }
    return seconds_per_case({sample.begin(), sample.end()}, jobs, {.isolate = true});
  }

  void measure_buffer(const std::string& row, const std::vector<CaseId>& plain) const {
    const double alone = isolated_seconds(plain, 1);
    const double before = isolated_seconds(plain, *options_.jobs);
    const double fused = seconds_per_case(plain, *options_.jobs, {});
    const double isolated = (before + isolated_seconds(plain, *options_.jobs)) / 2;
    say(
        formatted("{}: {} at {:.0f} a second, {:.1f} times the rate of --isolate, and {:.1f} times that of "
                  "--isolate --jobs 1",
                  row, counted(plain.size(), "case"), 1 / fused, isolated / fused, alone / fused));
  }

  Timing level_timing(const std::string& row) const {
    const ColdCaches cold;
    Options options = options_;
    options.query = {.level = row == "quick" ? Level::quick : Level::standard};
    options.query.patterns = row == "math_default" ? math_ : std::vector<std::string>();
    options.journal = options_.journal.value_or(cold.folder() + "/journal");
    std::ofstream nowhere("/dev/null");
    const double own_before = process_seconds();
    const Stopwatch stopwatch;
    Session session(options, nowhere);
    Timing timing{.faults = row == "math_default" ? std::vector<FaultClock>() : faults_};
    session.watch([&](const Result& result) {
      timing.cases += result.status == Status::skip ? 0 : 1;
      if (fails_the_run(result)) {
        timing.failures.push_back(result.name);
      }
      std::ranges::for_each(timing.faults, [&](FaultClock& faults) { faults.add(result, stopwatch.seconds()); });
    });
    session.run(catalogue_of, {});
    timing.seconds = stopwatch.seconds();
    timing.usage = session.supervisor().usage();
    timing.usage.own_seconds += process_seconds() - own_before;
    return timing;
  }

  // The middle of three runs, each from start to exit.
  double whole_command(const std::vector<std::string>& arguments) const {
    std::vector<std::string> words = rerun_;
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<double> times(3);
    for (double& seconds : times) {
      const ColdCaches cold;
      const Stopwatch stopwatch;
      Process child(kOwnBinary, words, false);
      child.receive([](const Elapsed&) { return false; });
      seconds = stopwatch.seconds();
      if (child.take_output().find("PASSED test.") == std::string::npos) {
        throw UsageError(formatted("{} has to pass, or its time says nothing", arguments.back()));
      }
    }
    return median(times);
  }

  // A driver's first build takes several times as long as a later one, so here both sides have it.
  void measure_named() const {
    const double named = whole_command({kNamedCase});
    const double one = whole_command({"--isolate", kNamedCase});
    const double unit = isolated_seconds(plain_, 1);
    say(
        formatted("named: 1 case in {:.2f} s from start to exit, as long as a run of {:.1f} cases under --isolate "
                  "--jobs 1 ({:.2f} s for the first, {:.0f} ms for each more)",
                  named, 1 + (named - one) / unit, one, unit * 1000));
  }

  void measure_named_test() const {
    const std::string jobs = formatted("--jobs={}", *options_.jobs);
    const double whole = whole_command({jobs, kNamedTest});
    const double isolated = whole_command({jobs, "--isolate", formatted("{}/*/buffer", kNamedTest)});
    say(
        formatted("named_test: all of {} in {:.2f} s from start to exit, {:.2f} times as long as its buffer cases "
                  "under --isolate",
                  kNamedTest, whole, whole / isolated));
  }

  void measure_sweep() const {
    const std::vector<CaseId> cases = select_cases(catalogue_, {.patterns = {kSweptCase}}).cases;
    // A run of a few seconds is easily disturbed, so each figure is the middle of several.
    std::vector<double> checked;
    std::vector<double> ratios;
    for (int round = 0; round < 7; ++round) {
      checked.push_back(seconds_per_case(cases, 1, {}));
      ratios.push_back(checked.back() / seconds_per_case(cases, 1, {}, false));
    }
    say(formatted(
        "sweep: {} checks {:.2f} billion lanes a second, in {:.2f} times the time of its launches with no checking",
        kSweptCase, 0x1p32 / 1e9 / median(checked), median(ratios)));
    say(formatted("sweep: its 2^32 pairs take {:.2f} s, and {:.2f} s from start to exit", median(checked),
                  whole_command({kSweptCase})));
  }

  void measure_math_sweeps() const {
    for (const char* name : kSweptFloats) {
      say(formatted("math_sweep: {} takes {:.2f} s from start to exit", name, whole_command({name})));
    }
  }

  Options options_;
  Catalogue catalogue_ = catalogue_of({});
  Settings settings_;
  std::vector<std::string> rerun_;
  std::vector<FaultClock> faults_;
  std::vector<std::string> math_ = default_cases_of_math();
  std::vector<CaseId> plain_;  // Of the other areas. They are the yardstick.
  std::vector<CaseId> plain_math_;
};

}  // namespace

ExitCode run_benchmark(const Options& options, const std::vector<std::string>& rows,
                       const std::vector<std::string>& fault_files) {
  Benchmark benchmark(options, fault_files);
  for (const std::string& row : rows.empty() ? kBenchmarkRows : rows) {
    benchmark.measure(row);
  }
  return kExitPassed;
}

}  // namespace gauntlet
