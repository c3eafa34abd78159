#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/bytes.h"
#include "base/types.h"
#include "model/accepted.h"
#include "model/sighting.h"
#include "model/ulp_error.h"

namespace gauntlet {

// The size of the fence on each side of an output. It is also the alignment of the widest type.
inline constexpr size_t kGuardBytes = 128;

// Where an output buffer has guards.
enum class Fence : uint8_t {
  both_ends,
  // The guard before it, and an inaccessible page after it: it uses host memory that ends there. An input may, too.
  page_end,
  after,  // For a kernel from outside, which starts writing at the buffer's start.
  none,   // For a kernel that a person reads.
};

constexpr size_t guard_before(Fence fence) {
  return fence == Fence::both_ends || fence == Fence::page_end ? kGuardBytes : 0;
}
constexpr size_t guard_after(Fence fence) {
  return fence == Fence::both_ends || fence == Fence::after ? kGuardBytes : 0;
}

// A long run of like launches keeps its buffers on the device.
enum class Reuse : uint8_t { never, rewritten, unchanged };

struct Buffer {
  Bytes contents;
  Type type{Scalar::u8};  // How a reproducer shows it.
  Fence fence = Fence::both_ends;
  Reuse reuse = Reuse::never;
};

struct Region {
  size_t origin;
  size_t bytes;
};

struct BufferArgument {
  size_t buffer;  // Its place in Launch::buffers.
  std::optional<Region> sub_buffer;
};
struct LocalArgument {
  size_t bytes;
  bool may_be_null_pointer = false;  // If the parameter is a global or constant pointer.
};
struct ValueArgument {
  Bytes value;
  Type type;  // How a reproducer shows it.
};
using Argument = std::variant<BufferArgument, LocalArgument, ValueArgument>;

struct Range {
  int dimensions = 1;
  std::array<size_t, 3> global{1, 1, 1};
  std::array<size_t, 3> local{1, 1, 1};  // Zeros leave it to the driver.
  std::array<size_t, 3> offset{0, 0, 0};

  size_t items() const { return global[0] * global[1] * global[2]; }
  // Such as "8x4".
  std::string group_text() const;
  bool operator==(const Range&) const = default;
};

// What a lane may hold besides its expected bits.
struct Allowance {
  size_t lane;  // Counted in stored lanes from the start of the output.
  Accepted values;
  // If set, a lane that needs this allowance gives a `warn` with this message.
  const char* warning = nullptr;
};

// A lane of an output that starts with these bits and not with poison: the kernel reads it, or must leave it alone.
struct Preset {
  size_t lane;
  uint64_t bits;
};

struct NamedBits {
  std::string name;
  Scalar scalar;
  uint64_t bits;
};

// Where one lane of an output came from.
struct Provenance {
  struct Part {
    size_t number;
    std::string expression;
    bool is_inverted;  // The lane holds the complement of the result.
  };

  std::string work_item;
  std::vector<NamedBits> inputs;
  std::optional<int> lane;   // Of the vector that was stored, if the output is an array of scalars.
  std::optional<Part> part;  // If the output holds several parts of its case.
};

// Expected values that are worked out during the comparison, since storing them all would take longer than that.
// Several threads may ask at once, for different ranges of bytes.
struct LateValues {
  std::function<bool(size_t first_byte, std::span<const uint8_t> actual, std::optional<UlpError>& worst)> are_right;
  std::function<void(size_t first_byte, size_t end_byte)> store;  // In Expectation::expected.
  std::function<Gauge(size_t lane)> gauge;
};

struct Ruling {
  std::string objection;  // The message of a failure, or nothing.
  std::vector<Sighting> sightings;
};

// Checks an output whose lanes are right or wrong only together, since they depend on the order of work-items.
struct Judge {
  std::function<Ruling(std::span<const uint8_t> output)> rule;
  // For a reproducer, the same as C: `static int NAME(const void* output)`, which prints what is wrong and gives 1.
  std::function<std::string(const std::string& name)> c_function;
};

// An array that the kernel writes, and what it must then hold. The padding lane of a 3-vector is not checked.
struct Expectation {
  size_t member = 0;  // Which of the kernel's cases answers for it.
  size_t buffer = 0;
  size_t offset = kGuardBytes;
  Type type;
  Bytes expected;
  std::vector<Allowance> allowances;  // In the order of their lanes.
  std::vector<Preset> presets;
  std::vector<Gauge> gauges;  // Of each stored lane, or of none.
  std::string expression;
  std::function<Provenance(size_t element, int lane)> provenance;  // Called while the launch is being checked.
  // More allowances, asked for only when the lane differs. It spares a long output a list of them. Several threads may
  // ask at once.
  std::function<std::vector<Allowance>(size_t lane)> late_allowances;
  std::optional<LateValues> late_values;
  size_t part = 0;                // Of its case.
  bool starts_with_data = false;  // Its buffer is filled already, and gets no poison.
  bool may_steer = false;         // The kernel may use that data as an index or a count, so it is never varied.
  bool must_differ = false;       // It passes if some lane is not as `expected` has it.
  bool is_racy = false;           // Work-items race for it, so a fault may show in few launches.
  std::optional<Judge> judge;     // With one, `expected` is only one of the right outputs.
  std::vector<bool> is_updated;   // Of each lane, or of none: the kernel stores to it, if only what it held.
  // If set, wrong values give a `warn` with this remark. A stray write still fails.
  const char* warning = nullptr;

  // Those of the list, and the late ones.
  std::vector<Allowance> allowances_of(size_t lane) const;
  Gauge gauge_of(size_t lane) const;
  // Rather than poison, before the launch.
  bool has_data_in(size_t lane) const;
};

// One run of one kernel.
struct Launch {
  std::vector<Buffer> buffers;
  std::vector<Argument> arguments;
  Range range;
  std::vector<Expectation> expectations;
  uint64_t first_item = 0;      // Where its work-items start among all those of its cases.
  bool checks_nothing = false;  // It only has to run.
  size_t repeats = 1;           // It runs this often, or until all of its racy outputs have been wrong.
};

// Adds an output to a launch: grows its buffer, poisons the output so that no lane starts with a value that would pass,
// and writes a guard on each side.
void expect(Launch& launch, Expectation expectation);

// The guard byte at an offset in a buffer. It varies, so that a stray copy of neighbouring guard bytes shows too.
constexpr uint8_t guard_byte(size_t offset) { return static_cast<uint8_t>(0xa5 + offset % 251 * 7); }

}  // namespace gauntlet
