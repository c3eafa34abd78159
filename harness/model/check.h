#pragma once

#include "model/device.h"

namespace gauntlet {

// Runs one kernel's launches on a device, and keeps a result for each of its cases.
class CheckingLauncher : public Launcher {
 public:
  CheckingLauncher(Device& device, const std::string& kernel, std::span<const std::string> case_names);

  KernelLimits limits() const override { return limits_; }
  void run(const Launch& launch) override;
  Bytes observe(const Launch& launch, size_t expectation) override;
  void skip(size_t member, std::string reason) override { conclude(member, Status::skip, std::move(reason)); }
  void fail(size_t member, std::string reason) override { conclude(member, Status::fail, std::move(reason)); }
  bool has_failed() const override;

  const Result& result(size_t member) const { return results_.at(member); }
  std::vector<Result> finish(const std::string& build_log);

 protected:
  Device& device() const { return device_; }
  void check(const Launch& launch, const Outputs& outputs);

 private:
  void conclude(size_t member, Status status, std::string reason);

  Device& device_;
  KernelLimits limits_;
  std::vector<Result> results_;
  bool only_has_to_run_ = false;
};

}  // namespace gauntlet
