#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/family.h"
#include "model/result.h"

namespace gauntlet {

// The driver refused something: `fail` for valid source, `error` for a lack of resources and everything else.
class DriverRefusal : public std::runtime_error {
 public:
  DriverRefusal(Status kind, const std::string& message, std::string build_log)
      : std::runtime_error(message), status(kind), log(std::move(build_log)) {}

  Status status;
  std::string log;
};

// One device, and the program last built on it. Every function may throw DriverRefusal.
class Executor {
 public:
  explicit Executor(const DeviceFacts& facts);
  ~Executor();

  // Returns the build log.
  std::string build(const std::string& source, const std::string& options, bool from_binary);

  // Makes one of the program's kernels the one to run.
  KernelLimits choose_kernel(const std::string& name);

  // Returns each buffer as the launch left it. Those that no expectation names are not read, and stay empty.
  const std::vector<Bytes>& run(const Launch& launch);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gauntlet
