#include "app/debug.h"

#include <iostream>
#include <utility>

#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "device/discover.h"
#include "device/execute.h"
#include "model/check.h"
#include "report/failure_text.h"
#include "report/launch_text.h"
#include "reproduce/reproducer.h"
#include "run/verdicts.h"

namespace gauntlet {
namespace {

// Before the driver gets its turn, since that may be the end.
void show(std::string_view text) { std::cout << printable(text) << std::flush; }

class ShowingLauncher : public CheckingLauncher {
 public:
  struct Ended {};

  ShowingLauncher(Device& device, const ProgramKernel& kernel, size_t member)
      : CheckingLauncher(device, kernel.source.name, kernel.case_names), kernel_(kernel.source), member_(member) {}

  Bytes observe(const Launch& launch, size_t expectation) override {
    announce(launch);
    return CheckingLauncher::observe(launch, expectation);
  }

  void run(const Launch& launch) override {
    announce(launch);
    Outputs outputs;
    for (size_t runs = 0; wants_another(launch, runs) && (runs == 0 || result(member_).status != Status::fail);
         ++runs) {
      outputs = device().run(launch);
      check(launch, outputs);
    }
    if (result(member_).status != Status::fail) {
      return;
    }
    for (const Expectation& expectation : detached(launch).expectations) {
      show(expectation.member == member_ && !expectation.judge
               ? wrong_lanes_text(expectation, outputs[expectation.buffer])
               : "");
    }
    throw Ended{};
  }

 private:
  // A sweep has thousands of like launches.
  void announce(const Launch& launch) {
    const std::string text = launch_text(kernel_, launch);
    ++launches_;
    show(text == std::exchange(last_, text) ? formatted("Launch {}: the same, with other data\n", launches_)
                                            : formatted("\nLaunch {}: {}", launches_, text));
  }

  const KernelText& kernel_;
  size_t member_;
  size_t launches_ = 0;
  std::string last_;
};

// The device itself, behind the outside compiler if there is one.
class DeliveringDevice : public Device {
 public:
  // Drivers can hang or crash in their destructors.
  explicit DeliveringDevice(const Settings& settings)
      : settings_(settings), device_(*open_device(settings.device).release()) {}

  std::string build(const ProgramSource& source) override {
    const ProgramSource delivered = as_delivered(source, settings_);
    show(delivered.module.empty() ? "" : spirv::Compiler(settings_.spirv, settings_.device).text_of(delivered.module));
    return device_.build(delivered);
  }
  KernelLimits choose_kernel(const std::string& name) override { return device_.choose_kernel(name); }
  Outputs run(const Launch& launch) override { return device_.run(launch); }

 private:
  const Settings& settings_;
  Device& device_;
};

Result run_shown(Device& device, const Program& program, size_t member, const Settings& settings) {
  const ProgramKernel& kernel = program.kernels.front();
  show(formatted("\n{}\nBuilding with '{}'.\n", program.source.text, program.source.options));
  bool was_built = false;
  try {
    const Built built = build_program(program, settings, device);
    was_built = true;
    show(built.log.empty() ? "" : built.log + '\n');
    if (kernel.source.name.empty()) {
      return built.unlaunched;
    }
    ShowingLauncher launcher(device, kernel, member);
    try {
      kernel.drive(launcher);
    } catch (const ShowingLauncher::Ended&) {
    }
    std::vector<Result> results = launcher.finish("");
    excuse_folding(results, kernel, program, settings);
    return results.at(member);
  } catch (const DriverRefusal& refusal) {
    return {.status = refusal.status, .message = refusal.what(), .log = refusal.log, .was_built = was_built};
  }
}

}  // namespace

ExitCode debug_case(const Catalogue& catalogue, std::span<const CaseId> selected, const Options& options,
                    const RunOptions& run) {
  const Case one = catalogue.describe(selected.front());
  if (selected.size() != 1) {
    throw UsageError(formatted("--debug takes one case, such as {}, and not {}", one.name(), selected.size()));
  }
  Settings settings = settings_for(options, choose_device(narrowed(discover(), options.device_wish), options.device));
  settings.persistence = kRerunPersistence;
  show(formatted("{} on {}, {} {}\n", one.name(), settings.device.name, settings.device.platform,
                 settings.device.driver_version));
  const Plan plan = plan_run(catalogue, selected, settings.device, run);
  const auto conclude = [&](Result result) {
    complete(result, one, options.strict);
    show(result.status == Status::skip
             ? formatted("SKIPPED: {}\n", result.message)
             : formatted("\n{}{} test.\n", failure_facts(result), is_failure(result.status) ? "FAILED" : "PASSED"));
    Tally tally;
    tally.add(result);
    return exit_code_of(tally, 1, options);
  };
  if (plan.batches.empty()) {
    return conclude(
        {.status = Status::skip, .message = skip_reason(one, capabilities_of(settings.device)).value_or(kListedSkip)});
  }
  DeliveringDevice device(settings);
  const Result alone = run_shown(device, assemble(catalogue, {{{selected.front()}}}, settings), 0, settings);
  const Fusion& kernel = plan.batches.front().front();
  if (alone.status != Status::pass || kernel.size() == 1) {
    return conclude(alone);
  }
  show(formatted("\nIt passes alone. In a run it shares its kernel with {}:\n",
                 counted(kernel.size() - 1, "other case")));
  return conclude(run_shown(device, assemble(catalogue, {{kernel}}, settings),
                            std::ranges::find(kernel, selected.front()) - kernel.begin(), settings));
}

}  // namespace gauntlet
