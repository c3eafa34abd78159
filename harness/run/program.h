#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/device.h"
#include "run/batch.h"
#include "spirv/compiler.h"

namespace gauntlet {

// What every kernel of a run depends on, besides its cases.
struct Settings {
  DeviceFacts device;
  uint64_t seed = 0;
  std::string build_options;
  spirv::Tools spirv;
  size_t threads = 1;      // For each worker's own work.
  bool checks = true;      // Only a benchmark turns it off, and every case is then an error.
  size_t persistence = 1;  // The least that EmitOptions get.
};

struct ProgramKernel : Kernel {
  std::vector<std::string> case_names;
  size_t start = 0;                 // Of its text, in the program's.
  std::vector<size_t> on_literals;  // Those of its cases whose operands are all literals.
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

// With its module, if that is what the driver gets. Throws DriverRefusal.
ProgramSource as_delivered(
    ProgramSource source, const Settings& settings, const std::function<void()>& while_waiting = [] {});

// A case whose name stands in a comment is in the kernel below it.
Program assemble(const Catalogue& catalogue, const Arrangement& arrangement, const Settings& settings);

struct Built {
  std::string log;
  Result unlaunched;  // Of each case whose kernel has no name.
};
// Throws DriverRefusal, also if the driver takes what it must refuse.
Built build_program(const Program& program, const Settings& settings, Device& device);

// Finds those wrong results of a kernel that the outside compiler has put into the module.
void excuse_folding(
    std::span<Result> results, const ProgramKernel& kernel, const Program& program, const Settings& settings,
    const std::function<void()>& while_waiting = [] {});

// Those entries of a build log that name the kernel or one of its lines. All of it, if the program came from outside.
std::string log_of_kernel(const Program& program, size_t kernel, const std::string& log);

// A kernel that any working driver can build and run. It tells a driver that fails everything from one that fails a
// case.
Program control_program(const Build& build, const Settings& settings);

}  // namespace gauntlet
