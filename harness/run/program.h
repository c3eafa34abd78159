#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/device.h"
#include "run/batch.h"

namespace gauntlet {

// What every kernel of a run depends on, besides its cases.
struct Settings {
  DeviceFacts device;
  uint64_t seed = 0;
  std::string build_options;
  size_t threads = 1;  // For each worker's own work.
  bool checks = true;  // Only a benchmark turns it off, and every case is then an error.
};

struct ProgramKernel : Kernel {
  std::vector<std::string> case_names;
  size_t start = 0;  // Of its text, in the program's.
};

struct Program {
  ProgramSource source;
  std::vector<ProgramKernel> kernels;
  bool must_be_refused = false;
};

// Cases of one catalogue, as they are put into a program.
struct Arrangement {
  Batch batch;  // Its cases agree on their Build. A kernel or a case may be in it twice.
  EmitOptions options;
  std::optional<Build> build;  // In the place of theirs.
};

// A case whose name stands in a comment is in the kernel below it.
Program assemble(const Catalogue& catalogue, const Arrangement& arrangement, const Settings& settings);

// Those entries of a build log that name the kernel or one of its lines. All of it, if the program came from outside.
std::string log_of_kernel(const Program& program, size_t kernel, const std::string& log);

// A kernel that any working driver can build and run. It tells a driver that fails everything from one that fails a
// case.
Program control_program(const Build& build, const Settings& settings);

}  // namespace gauntlet
