#pragma once

#include "families/piglit/file.h"

namespace gauntlet::piglit {

// The format has no way to say this. The text completes "the format cannot express".
class Inexpressible : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws Inexpressible. The test is never stricter than the launch.
Test test_of(const Launch& launch);

// Outputs are poisoned and have a guard after them. An expected NaN takes a NaN, and a zero either zero.
Launch launch_of(const Test& test, uint64_t seed);

}  // namespace gauntlet::piglit
