#pragma once

#include <gtest/gtest.h>

#include "model/family.h"

namespace gauntlet::selftest {

// Stands in for a device, and gives each launch to a function of the test's.
class HostLauncher : public Launcher {
 public:
  using Run = std::function<void(const Launch&)>;

  HostLauncher(size_t max_group_size, Run run) : max_group_size_(max_group_size), run_(std::move(run)) {}

  KernelLimits limits() const override { return {.max_group_size = max_group_size_}; }
  void skip(size_t /*member*/, std::string reason) override { ADD_FAILURE() << reason; }
  void fail(size_t /*member*/, std::string reason) override { ADD_FAILURE() << reason; }
  Bytes observe(const Launch& /*launch*/, size_t /*expectation*/) override { return {}; }
  void run(const Launch& launch) override { run_(launch); }

 private:
  size_t max_group_size_;
  Run run_;
};

inline void drive_on_host(const Kernel& kernel, size_t max_group_size, HostLauncher::Run run) {
  HostLauncher launcher(max_group_size, std::move(run));
  kernel.drive(launcher);
}

}  // namespace gauntlet::selftest
