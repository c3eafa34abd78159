#pragma once

#include "model/device.h"

namespace gauntlet {

// The messages of a pass that compared no value.
inline constexpr const char* kOnlyBuildChecked = "only the build was checked";
inline constexpr const char* kOnlyLaunchChecked = "only the launch was checked: the test has no output";

// Runs one kernel's launches on a device, and keeps a result for each of its cases.
class CheckingLauncher : public Launcher {
 public:
  CheckingLauncher(Device& device, const std::string& kernel, std::span<const std::string> case_names);

  KernelLimits limits() const override { return limits_; }
  void run(const Launch& launch) override;
  Bytes observe(const Launch& launch, size_t expectation) override;
  Bytes observe_companion(std::string_view suffix, const Launch& launch) override;
  void skip(size_t member, std::string reason) override { conclude(member, Status::skip, std::move(reason)); }
  void fail(size_t member, std::string reason) override { conclude(member, Status::fail, std::move(reason)); }
  bool has_failed() const override;

  const Result& result(size_t member) const { return results_.at(member); }
  std::vector<Result> finish(const std::string& build_log);

 protected:
  // A case's first wrong lane, which is as it was before the launch. Its store was dropped, or gave just those bits.
  struct UnchangedLane {
    const Expectation* expectation;
    size_t lane;
  };

  Device& device() const { return device_; }
  std::vector<UnchangedLane> check(const Launch& launch, const Outputs& outputs);
  bool wants_another(const Launch& launch, size_t runs) const;

 private:
  void conclude(size_t member, Status status, std::string reason);
  void name_dropped_stores(Launch launch, std::span<const UnchangedLane> suspects);
  Bytes output_of(const Launch& launch, size_t expectation);

  Device& device_;
  std::string kernel_;
  KernelLimits limits_;
  std::vector<Result> results_;
  bool only_has_to_run_ = false;
};

}  // namespace gauntlet
