#include "reproduce/probe.h"

#include <utility>

#include "model/check.h"

namespace gauntlet {

namespace {

constexpr int kBuildsPerTimeout = 25;
constexpr int kBuildsPerHastyTimeout = 4;
// For one try, since every buffer passes through a socket.
constexpr int64_t kMostBytes = int64_t{1} << 30;
constexpr int64_t kBytesPerLaunch = 1 << 16;

class CapturingLauncher : public CheckingLauncher {
 public:
  struct Ended {};

  CapturingLauncher(Device& device, const ProgramKernel& kernel, size_t member, std::optional<Launch>& captured)
      : CheckingLauncher(device, kernel.source.name, kernel.case_names), member_(member), captured_(captured) {}

  void run(const Launch& launch) override {
    try {
      CheckingLauncher::run(launch);
    } catch (const DriverRefusal&) {
      captured_ = detached(launch);
      throw;
    }
    bytes_ += kBytesPerLaunch;
    for (const Buffer& buffer : launch.buffers) {
      bytes_ += std::ssize(buffer.contents);
    }
    if (result(member_).status == Status::fail || bytes_ > kMostBytes) {
      captured_ = detached(launch);
      throw Ended{};
    }
  }

  // If the family then rules out what it saw, a reproducer can expect only that the driver no longer gives just that.
  Bytes observe(const Launch& launch, size_t expectation) override {
    Launch& captured = captured_.emplace(detached(launch));
    Expectation seen = std::exchange(captured.expectations, {}).at(expectation);
    captured.checks_nothing = true;
    seen.expected = CheckingLauncher::observe(launch, expectation);
    seen.must_differ = true;
    captured.checks_nothing = false;
    return captured.expectations.emplace_back(std::move(seen)).expected;
  }

 private:
  size_t member_;
  std::optional<Launch>& captured_;
  int64_t bytes_ = 0;
};

}  // namespace

bool is_refusal(const Result& result) { return result.message.starts_with(kRefusedSource); }

bool is_same_failure(const Result& one, const Result& other) {
  return one.status == other.status && (one.checked_lanes == 0) == (other.checked_lanes == 0) &&
         is_refusal(one) == is_refusal(other);
}

Probe Probe::hasty(int builds) {
  built_.reset();
  Probe other(device_, settings_, builds);
  other.is_hasty_ = true;
  return other;
}

Trial Probe::run(const Program& program, size_t kernel, size_t member) {
  const ProgramKernel& chosen = program.kernels.at(kernel);
  Trial trial{{.status = Status::error}, {program.source, chosen.source, chosen.start}};
  if (is_spent()) {
    return trial;
  }
  device_.set_haste(is_hasty_);
  try {
    if (std::exchange(built_, program.source) != program.source) {
      --budget_;
      log_ = device_.build(program.source);
    }
    if (chosen.source.name.empty()) {
      return {{.status = Status::pass}};
    }
    CapturingLauncher launcher(device_, chosen, member, trial.reproducer.launch);
    try {
      chosen.drive(launcher);
    } catch (const CapturingLauncher::Ended&) {
    }
    trial.result = launcher.finish(log_).at(member);
  } catch (const DriverRefusal& refusal) {
    built_.reset();
    const bool was_cut_short = is_hasty_ && trial.reproducer.launch;
    budget_ -= refusal.status != Status::timeout ? 0 : was_cut_short ? kBuildsPerHastyTimeout : kBuildsPerTimeout;
    trial.result = {.status = refusal.status, .message = refusal.what(), .log = refusal.log};
    // A sound driver should have something to check.
    if (!trial.reproducer.launch && !chosen.source.name.empty()) {
      for (Launch& launch : launches_without_device(chosen.drive, settings_.device.max_group_size, 1)) {
        trial.reproducer.launch = std::move(launch);
      }
    }
  }
  trial.result.name = chosen.case_names.at(member);
  return trial;
}

}  // namespace gauntlet
