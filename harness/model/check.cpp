#include "model/check.h"

#include <algorithm>

#include "base/text.h"
#include "model/compare.h"

namespace gauntlet {

CheckingLauncher::CheckingLauncher(Device& device, const std::string& kernel, std::span<const std::string> case_names)
    : device_(device), kernel_(kernel), limits_(device.choose_kernel(kernel)) {
  for (const std::string& name : case_names) {
    results_.push_back({.name = name});
  }
}

void CheckingLauncher::run(const Launch& launch) {
  for (size_t runs = 0; wants_another(launch, runs); ++runs) {
    if (const std::vector<UnchangedLane> suspects = check(launch, device_.run(launch)); !suspects.empty()) {
      name_dropped_stores(launch, suspects);
    }
  }
}

bool CheckingLauncher::wants_another(const Launch& launch, size_t runs) const {
  const auto may_yet_fail = [&](const Expectation& one) {
    return one.is_racy && !is_failure(results_.at(one.member).status);
  };
  return runs == 0 || (runs < launch.repeats && std::ranges::any_of(launch.expectations, may_yet_fail));
}

std::vector<CheckingLauncher::UnchangedLane> CheckingLauncher::check(const Launch& launch, const Outputs& outputs) {
  only_has_to_run_ = launch.checks_nothing;
  std::vector<UnchangedLane> suspects;
  for (const Expectation& expectation : checks() ? launch.expectations : std::span<const Expectation>()) {
    Result& result = results_.at(expectation.member);
    if (!is_failure(result.status)) {
      result.group = launch.range.group_text();
    }
    // What a race adds to an earlier failure would make that look different in each run.
    if (is_failure(result.status) && (expectation.is_racy || result.is_racy)) {
      continue;
    }
    const bool had_mismatch = result.mismatch && is_failure(result.status);
    const std::optional<size_t> unchanged = compare(expectation, launch.buffers[expectation.buffer].contents,
                                                    outputs[expectation.buffer], result, threads());
    if (result.mismatch && !had_mismatch) {
      result.mismatch->first_item = launch.first_item;
    }
    if (expectation.is_racy && (is_failure(result.status) || result.status == Status::warn)) {
      result.is_racy = result.values_vary = true;
    }
    if (unchanged && !expectation.may_steer) {
      suspects.push_back({&expectation, *unchanged});
    }
  }
  return suspects;
}

// A wrong result can equal the poison, as the wrong end of a saturation does. It cannot equal a second one too.
void CheckingLauncher::name_dropped_stores(Launch launch, std::span<const UnchangedLane> suspects) {
  std::vector<uint64_t> poisons;
  for (const auto& [expectation, lane] : suspects) {
    const Scalar element = expectation->type.element;
    Buffer& buffer = launch.buffers[expectation->buffer];
    const std::span<uint8_t> output = std::span(buffer.contents).subspan(expectation->offset);
    const uint64_t other = load_lane(output, element, lane) ^ 0x2a;
    poisons.push_back(other != load_lane(expectation->expected, element, lane) ? other : other ^ 1);
    store_lane(output, element, lane, poisons.back());
    buffer.reuse = Reuse::never;
  }
  const Outputs outputs = device_.run(launch);
  for (size_t index = 0; index < suspects.size(); ++index) {
    const auto& [expectation, lane] = suspects[index];
    const std::span<const uint8_t> output = outputs[expectation->buffer].subspan(expectation->offset);
    if (load_lane(output, expectation->type.element, lane) == poisons[index]) {
      results_[expectation->member].message +=
          formatted(": the lane is as it was before the launch, {}", kDroppedStore);
    }
  }
}

Bytes CheckingLauncher::output_of(const Launch& launch, size_t expectation) {
  const Expectation& output = launch.expectations.at(expectation);
  const auto start = device_.run(launch)[output.buffer].begin() + output.offset;
  return {start, start + output.expected.size()};
}

Bytes CheckingLauncher::observe(const Launch& launch, size_t expectation) { return output_of(launch, expectation); }

Bytes CheckingLauncher::observe_companion(std::string_view suffix, const Launch& launch) {
  device_.choose_kernel(kernel_ + std::string(suffix));
  Bytes output = output_of(launch, 0);
  device_.choose_kernel(kernel_);
  return output;
}

bool CheckingLauncher::has_failed() const { return std::ranges::count(results_, Status::fail, &Result::status) != 0; }

std::vector<Result> CheckingLauncher::finish(const std::string& build_log) {
  for (Result& result : results_) {
    if (result.status == Status::pass && result.checked_lanes == 0) {
      result.status = only_has_to_run_ ? Status::pass : Status::error;
      result.message = only_has_to_run_ ? kOnlyLaunchChecked : "the suite checked nothing for this case";
    } else if (result.status == Status::fail || result.status == Status::warn) {
      result.log = build_log;
    }
  }
  return std::move(results_);
}

void CheckingLauncher::conclude(size_t member, Status status, std::string reason) {
  if (Result& result = results_.at(member);
      result.status == Status::pass || (result.status == Status::warn && is_failure(status))) {
    result.mismatch.reset();
    result.status = status;
    result.message = std::move(reason);
  }
}

}  // namespace gauntlet
