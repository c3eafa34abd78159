#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/thread_pool.h"
#include "model/caps.h"
#include "model/case.h"
#include "model/kernel_text.h"
#include "model/launch.h"
#include "model/result.h"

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

  // Runs launches that reuse their buffers, until there is no next one or one has failed. A launch may be checked while
  // the next one runs, so it must stay as it is until the one after that is asked for.
  virtual void run_stream(const std::function<const Launch*()>& next) {
    for (const Launch* launch = next(); launch != nullptr && !has_failed(); launch = next()) {
      run(*launch);
    }
  }

  // Runs the launch to learn what the driver is free to choose. Gives back an expectation's output, and checks nothing.
  virtual Bytes observe(const Launch& launch, size_t expectation) = 0;

  // The same for the launch's first expectation, with another kernel that the source defines: the one whose name is
  // this kernel's and the suffix.
  virtual Bytes observe_companion(std::string_view /*suffix*/, const Launch& launch) { return observe(launch, 0); }

  // For a limit that only the built kernel reveals.
  virtual void skip(size_t member, std::string reason) = 0;

  // For an observed choice that the specification rules out.
  virtual void fail(size_t member, std::string reason) = 0;

  virtual bool has_failed() const { return false; }
  // A benchmark runs launches that nothing checks, and then needs no expected values.
  virtual bool checks() const { return true; }
  // For the work on the host.
  virtual ThreadPool& threads() { return one_thread_; }

 private:
  ThreadPool one_thread_{1};
};

struct Kernel {
  // It has the name asked for. In a given program it has only its name there, which is empty if only the build is
  // checked.
  KernelText source;
  // Makes its launches one at a time, so that memory stays bounded.
  std::function<void(Launcher&)> drive;
};

// A program that comes whole from outside. Its cases' kernels add no source.
struct GivenProgram {
  std::string source;
  std::string options;
  bool must_be_refused = false;
};

// How a kernel is to be written and run. A family honours what it can.
struct EmitOptions {
  // Of each case's parts, and of its work-items as Launch::first_item counts them.
  struct Window {
    uint64_t first = 0;
    uint64_t count = uint64_t{1} << 62;

    bool meets(uint64_t start, uint64_t size = 1) const { return start < first + count && first < start + size; }
  };

  // To reduce a failure, these three ask for less than the whole of a case.
  Window parts;
  Window items;
  size_t most_in_launch = size_t{1} << 62;  // A power of two.

  bool is_plain = false;  // For a person to read: each array has a buffer of its own type.
  bool is_brief = false;  // Few inputs, and none that leave the result open.

  // For some drivers: code that gains nothing from standing in the kernel itself may go into a function that the kernel
  // calls.
  bool may_outline = false;
  // The kernel's body will be that of a function, which is given `id`, `lid` and `group`: see Fusing::can_be_routine.
  bool is_routine = false;

  size_t persistence = 1;  // A launch in which work-items race is repeated this many times as often.
};

// That of a run that looks for a failure again.
inline constexpr size_t kRerunPersistence = 16;

struct KernelRequest {
  std::string name;
  std::vector<size_t> members;  // Indices of the family's cases.
  Capabilities caps;
  uint64_t seed;
  EmitOptions options;
};

// What it takes to pass over a case without describing it.
struct Outline {
  std::string_view test;
  Level level;
};

class Family;

struct FailingCase {
  size_t index;
  Result result;
};
// Runs a family's cases in order, and gives the first that fails as the case being reduced does.
using FirstFailing = std::function<std::optional<FailingCase>(std::unique_ptr<Family> candidates)>;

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

  // The members are one case, or any of the cases that share a fusion key or a wider one. A case's data must not depend
  // on the others.
  virtual Kernel emit(const KernelRequest& request) const = 0;
  // Asked of a case whose Build has one.
  virtual GivenProgram given_program(size_t /*index*/, const Capabilities& /*caps*/) const { return {}; }
  // A family of simpler forms of a case that fails alone, the simplest first. Null if only EmitOptions can make it
  // less.
  virtual std::unique_ptr<Family> simplified(size_t /*index*/, uint64_t /*seed*/, const Result& /*failure*/,
                                             const FirstFailing& /*first_failing*/) const {
    return nullptr;
  }
};

}  // namespace gauntlet
