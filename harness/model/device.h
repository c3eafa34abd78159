#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/family.h"
#include "model/result.h"

namespace gauntlet {

// How the message of a `fail` starts, when the driver gave no kernel.
inline constexpr std::string_view kRefusedSource = "valid source was refused";
// And when it took a launch, and then gave it up for another reason than a lack of resources.
inline constexpr std::string_view kAbortedLaunch = "the launch was aborted";

// The driver did not get something done: `fail` for those two, `error` for a lack of resources and
// everything else, and from another process also `crash` and `timeout`.
class DriverRefusal : public std::runtime_error {
 public:
  DriverRefusal(Status kind, const std::string& message, std::string build_log)
      : std::runtime_error(message), status(kind), log(std::move(build_log)) {}

  Status status;
  std::string log;
  bool lacks_resources = false;
  bool is_of_build = false;  // clBuildProgram turned down the source or the options.
};

// All that a driver is given to make a program.
struct ProgramSource {
  std::string text;
  std::string options;
  bool from_binary = false;  // See Build.
  std::string module;        // Of SPIR-V. If there is one, the driver gets it in the place of the text.

  bool operator==(const ProgramSource&) const = default;
};

// Each buffer as a launch left it, until the next one. Those that no expectation names are not read, and stay empty.
using Outputs = std::vector<std::span<const uint8_t>>;

// One device, and the program last built on it. Every function may throw DriverRefusal.
class Device {
 public:
  virtual ~Device() = default;

  // Returns the build log.
  virtual std::string build(const ProgramSource& source) = 0;
  // Makes one of the program's kernels the one to run.
  virtual KernelLimits choose_kernel(const std::string& name) = 0;
  virtual Outputs run(const Launch& launch) = 0;
  // Gives the driver a new process, if it has one to itself.
  virtual void start_afresh() {}
  // In haste, a launch that takes more than a few seconds is a timeout, if the driver has a process to itself.
  virtual void set_haste(bool /*is_hasty*/) {}
};

}  // namespace gauntlet
