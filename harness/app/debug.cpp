#include "app/debug.h"

#include <iostream>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "device/discover.h"
#include "device/execute.h"
#include "model/check.h"
#include "report/failure_text.h"
#include "report/launch_text.h"
#include "reproduce/probe.h"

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
    const Outputs outputs = device().run(launch);
    check(launch, outputs);
    if (result(member_).status != Status::fail) {
      return;
    }
    for (const Expectation& expectation : detached(launch).expectations) {
      show(expectation.member == member_ ? wrong_lanes_text(expectation, outputs[expectation.buffer]) : "");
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

Result run_shown(Device& device, const Program& program, size_t member) {
  const ProgramKernel& kernel = program.kernels.front();
  show(formatted("\n{}\nBuilding with '{}'.\n", program.source.text, program.source.options));
  try {
    const std::string log = device.build(program.source);
    show(log.empty() ? "" : log + '\n');
    if (program.must_be_refused || kernel.source.name.empty()) {
      return program.must_be_refused ? Result{.status = Status::fail, .message = "invalid source was accepted"}
                                     : Result{};
    }
    ShowingLauncher launcher(device, kernel, member);
    try {
      kernel.drive(launcher);
    } catch (const ShowingLauncher::Ended&) {
    }
    return launcher.finish("").at(member);
  } catch (const DriverRefusal& refusal) {
    return {.status = program.must_be_refused && refusal.is_of_build ? Status::pass : refusal.status,
            .message = refusal.what(),
            .log = refusal.log};
  }
}

}  // namespace

ExitCode debug_case(const Catalogue& catalogue, std::span<const CaseId> selected, const Options& options,
                    const RunOptions& run) {
  const Case one = catalogue.describe(selected.front());
  if (selected.size() != 1) {
    throw UsageError(formatted("--debug takes one case, such as {}, and not {}", one.name(), selected.size()));
  }
  const Settings settings{choose_device(narrowed(discover(), options.device_wish), options.device), options.seed,
                          options.build_options};
  show(formatted("{} on {}, {} {}\n", one.name(), settings.device.name, settings.device.platform,
                 settings.device.driver_version));
  const Plan plan = plan_run(catalogue, selected, settings.device, run);
  if (plan.batches.empty()) {
    show(formatted("SKIPPED: {}\n", skip_reason(one, capabilities_of(settings.device)).value_or(kListedSkip)));
    return options.bisect ? kExitUntestable : options.fail_on_skip ? kExitFailed : kExitPassed;
  }
  // Drivers can hang or crash in their destructors.
  Device& device = *open_device(settings.device).release();
  Result result = run_shown(device, assemble(catalogue, {{{selected.front()}}}, settings), 0);
  if (const Fusion& kernel = plan.batches.front().front(); result.status == Status::pass && kernel.size() > 1) {
    show(formatted("\nIt passes alone. In a run it shares its kernel with {}:\n",
                   counted(kernel.size() - 1, "other case")));
    result = run_shown(device, assemble(catalogue, {{kernel}}, settings),
                       std::ranges::find(kernel, selected.front()) - kernel.begin());
  }
  result.rule = result.status == Status::pass ? "" : formatted("{} [{}]", one.rule.text, one.rule.anchor);
  const bool is_tolerated =
      !options.strict && one.leniency == (is_refusal(result) ? Leniency::refusal : Leniency::any_failure);
  const bool has_failed =
      (is_failure(result.status) && !is_tolerated) || (options.strict && result.status == Status::warn);
  show(formatted("\n{}{} test.\n", failure_facts(result),
                 has_failed                      ? "FAILED"
                 : result.status == Status::skip ? "SKIPPED"
                                                 : "PASSED"));
  return has_failed ? kExitFailed : kExitPassed;
}

}  // namespace gauntlet
