#pragma once

#include <string>
#include <vector>

#include "run/batch.h"

namespace gauntlet {

// What every kernel of a run depends on, besides its cases.
struct Settings {
  DeviceFacts device;
  uint64_t seed = 0;
  std::string build_options;
};

struct ProgramKernel {
  std::string name;
  std::vector<std::string> case_names;
  std::function<void(Launcher&)> drive;
};

struct Program {
  std::string source;
  Build build;
  std::vector<ProgramKernel> kernels;
};

// The cases of a batch agree on their Build. A case whose name stands in a comment is in the kernel below it.
Program assemble(const Catalogue& catalogue, const Batch& batch, const Capabilities& caps, uint64_t seed);

// A kernel that any working driver can build and run. It tells a driver that fails everything from one that fails a
// case.
Program control_program(const Build& build);

}  // namespace gauntlet
