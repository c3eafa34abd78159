#include "model/check.h"

#include <algorithm>

#include "model/compare.h"

namespace gauntlet {

CheckingLauncher::CheckingLauncher(Device& device, const std::string& kernel, std::span<const std::string> case_names)
    : device_(device), limits_(device.choose_kernel(kernel)) {
  for (const std::string& name : case_names) {
    results_.push_back({.name = name});
  }
}

void CheckingLauncher::run(const Launch& launch) { check(launch, device_.run(launch)); }

void CheckingLauncher::check(const Launch& launch, const Outputs& outputs) {
  only_has_to_run_ = launch.checks_nothing;
  for (const Expectation& expectation : checks() ? launch.expectations : std::span<const Expectation>()) {
    Result& result = results_.at(expectation.member);
    if (result.status == Status::pass) {
      result.group = launch.range.group_text();
    }
    const bool had_mismatch = result.mismatch.has_value();
    compare(expectation, launch.buffers[expectation.buffer].contents, outputs[expectation.buffer], result, threads());
    if (result.mismatch && !had_mismatch) {
      result.mismatch->first_item = launch.first_item;
    }
  }
}

Bytes CheckingLauncher::observe(const Launch& launch, size_t expectation) {
  const Expectation& output = launch.expectations.at(expectation);
  const auto start = device_.run(launch)[output.buffer].begin() + output.offset;
  return {start, start + output.expected.size()};
}

bool CheckingLauncher::has_failed() const { return std::ranges::count(results_, Status::fail, &Result::status) != 0; }

std::vector<Result> CheckingLauncher::finish(const std::string& build_log) {
  for (Result& result : results_) {
    if (result.status == Status::pass && result.checked_lanes == 0 && !only_has_to_run_) {
      result.status = Status::error;
      result.message = "the suite checked nothing for this case";
    } else if (result.status == Status::fail) {
      result.log = build_log;
    }
  }
  return std::move(results_);
}

void CheckingLauncher::conclude(size_t member, Status status, std::string reason) {
  if (Result& result = results_.at(member); result.status == Status::pass) {
    result.status = status;
    result.message = std::move(reason);
  }
}

}  // namespace gauntlet
