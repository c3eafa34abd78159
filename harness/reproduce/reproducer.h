#pragma once

#include <optional>

#include "run/program.h"

namespace gauntlet {

// One program and one launch of it, which need nothing of the suite any more.
struct Reproducer {
  ProgramSource source;
  KernelText kernel;
  size_t kernel_start = 0;  // In the source.
  std::optional<Launch> launch;
};

// A copy that refers to nothing of its family's.
Launch detached(const Launch& launch);

// The first launches of a kernel, with no device to run them. There are none if they depend on what a device chooses.
std::vector<Launch> launches_without_device(const std::function<void(Launcher&)>& drive, size_t group_size,
                                            size_t most);

// Turns each local argument of a kernel that the suite wrote into a variable, since piglit's format has no such
// argument.
void declare_local_arguments(KernelText& kernel, std::span<Launch> launches);

}  // namespace gauntlet
