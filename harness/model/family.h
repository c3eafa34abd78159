#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "model/caps.h"
#include "model/case.h"
#include "model/launch.h"

namespace gauntlet {

// What is known of a kernel only once it is built.
struct KernelLimits {
  size_t max_group_size = 1;
  size_t local_bytes = 0;  // Taken by the kernel's own variables, and by the driver.
};

// A built kernel, as the family that wrote it sees it.
class Launcher {
 public:
  virtual ~Launcher() = default;

  virtual KernelLimits limits() const = 0;

  // Runs the launch and checks its expectations.
  virtual void run(const Launch& launch) = 0;

  // Runs the launch to learn what the driver is free to choose. Gives back an expectation's output, and checks nothing.
  virtual Bytes observe(const Launch& launch, size_t expectation) = 0;

  // For a limit that only the built kernel reveals.
  virtual void skip(size_t member, std::string reason) = 0;

  // For an observed choice that the specification rules out.
  virtual void fail(size_t member, std::string reason) = 0;
};

struct Kernel {
  // Defines a kernel with the name asked for. Other names at file scope start with that name, since programs are
  // shared.
  std::string source;
  // Makes its launches one at a time, so that memory stays bounded.
  std::function<void(Launcher&)> drive;
};

struct KernelRequest {
  std::string name;
  std::vector<size_t> members;  // Indices of the family's cases.
  const Capabilities& caps;
  uint64_t seed;
};

// What it takes to pass over a case without describing it.
struct Outline {
  std::string_view test;
  Level level;
};

// The cases that come from one type of row, and the way from any of them to a kernel.
class Family {
 public:
  virtual ~Family() = default;

  virtual size_t size() const = 0;

  // Called for every case at start-up, so it has to be cheap.
  virtual Case describe(size_t index) const = 0;

  // A large family gives this without the cost of describe().
  virtual Outline outline(size_t index) const {
    const Case one = describe(index);
    return {one.test, one.level};
  }

  // The members are one case, or any of the cases that share a fusion key. A case's data must not depend on the others.
  virtual Kernel emit(const KernelRequest& request) const = 0;
};

}  // namespace gauntlet
