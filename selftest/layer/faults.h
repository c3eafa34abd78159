#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gauntlet::selftest {

// The layer reads a Faults from this variable, as JSON.
inline constexpr const char* kFaultsVariable = "CLGAUNTLET_FAULTS";

// Changes each program's source, as a faulty compiler might.
struct Rewrite {
  std::string pattern;  // An ECMAScript regular expression, tried on each line.
  std::string replacement;
  std::vector<std::string> partners;  // It changes only a program that has all these cases.
};

// What happens to each program or kernel that holds a case.
struct Mishap {
  enum class Kind : uint8_t {
    build_error,
    crash_in_build,
    hang_in_build,
    crash_in_launch,
    hang_in_launch,
    exit_in_launch,
    out_of_resources,
    loop_in_build,           // A hang that keeps a core busy.
    slow_build,              // It computes for `seconds_per_case` for each case of the program.
    invalid_queue,           // From clFinish.
    aborted_launch,          // Only the launch's event tells.
    hang_in_child,           // The build starts a process, which hangs.
    crash_in_launch_of_any,  // What counts is the program, whichever of its kernels is launched.
  };

  Kind kind = Kind::build_error;
  std::string case_name;    // Empty for every program or kernel.
  size_t fewest_cases = 0;  // It happens only to a program or a kernel with this many cases or more.
  std::string partner;      // It needs this case too.
  size_t period = 1;        // It happens every so many times, in each process.
  double seconds_per_case = 0;
};

// What the device claims, and holds the suite to. 0 leaves a limit as it is.
struct Limits {
  uint64_t local_bytes = 0;
  uint64_t constant_bytes = 0;
  uint64_t parameter_bytes = 0;
  uint64_t allocation_bytes = 0;
  uint64_t group_size = 0;
  bool without_int64 = false;  // The embedded profile, with no long, ulong or double.
  bool without_collectives = false;
  uint64_t lacking_single_fp = 0;  // Bits of CL_DEVICE_SINGLE_FP_CONFIG that it clears.
};

struct Faults {
  std::string prelude;  // OpenCL C that goes before each program that a rewrite has changed.
  std::vector<Rewrite> rewrites;
  std::vector<Mishap> mishaps;
  Limits limits;
  std::string noise;       // Printed to stdout and stderr at each build.
  std::string launch_log;  // A file that gets a line for each launch: a hash of its kernel's source and of its buffers.
  std::string only_once;   // If set, a mishap happens only by removing this file.
  uint32_t failing_query = 0;  // Of clGetDeviceInfo: it runs out of memory.
  uint32_t denied_query = 0;   // It answers CL_FALSE.
  std::string device_while;    // If set, there is a device only while this file exists.
  bool refuses_context = false;
};

}  // namespace gauntlet::selftest
