#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/floating.h"
#include "kit/shapes.h"

namespace gauntlet::memory {

class WorkItem;

enum class Space : uint8_t {
  global,
  constant,
  local,           // A kernel argument.
  local_declared,  // A variable of the kernel.
  per_item,        // OpenCL C's `private`.
  generic,         // Global, local or private, by the work-item's id.
  literal,         // A private array with an initialiser, in a kernel that runs once with one work-item.
};

// As the first part of a variant.
std::string_view name_of(Space space);

// What a pointer into the space is declared with.
std::string_view qualifier_of(Space space);

constexpr bool takes_local_memory(Space space) {
  return space == Space::local || space == Space::local_declared || space == Space::generic;
}

enum class Role : uint8_t {
  input,
  output,   // Checked whole: what the reference does not write has to keep its value.
  scratch,  // Local memory that is neither filled nor checked.
  alias,    // A second argument for the buffer of the array before it.
};

// Whose part of an array its name points at.
enum class Scope : uint8_t { item, group, launch };

enum class Placement : uint8_t {
  own_buffer,
  page_end,
  sub_buffer,  // Of a buffer that it shares with the case's other such arrays.
};

enum class Values : uint8_t {
  numbers,  // Edge values, then random bits. No NaN.
  quiet_nans,
  signalling_nans,
  near_halves,  // A sample of the next.
  all_halves,   // Every half. In a wider type, also the ties between halves, and the neighbours of both.
};

// A struct that an array's bytes are elements of.
struct Record {
  std::string definition;  // Without a name.
  size_t bytes;
};

// Memory that a row's source and reference know by name. An array outside global and constant memory is filled from a
// buffer before the source runs, and an output is copied back after it, each work-item moving only its own part.
struct Array {
  std::string_view name;
  Type type;         // What the name points at, unless there is a record.
  size_t count = 1;  // For each work-item.
  Role role = Role::input;
  Space space = Space::global;
  Scope scope = Scope::launch;
  // What the memory is declared as, which aligns each work-item's part.
  Type unit = type;
  std::optional<Record> record;  // Local and private memory is declared as this instead.
  Placement placement = Placement::own_buffer;
  Values values = Values::numbers;

  size_t units() const { return (count * type.bytes() + unit.bytes() - 1) / unit.bytes(); }
  size_t bytes() const { return units() * unit.bytes(); }
  size_t lanes() const { return bytes() / bytes_of(type.element); }
};
using Arrays = std::vector<Array>;

// A `uint` that the source and the reference know by name: an offset, a count or a stride.
struct Choice {
  std::string_view name;
  std::function<size_t(const WorkItem&)> value;
  std::string text;  // The same in OpenCL C. If empty, the value comes from a buffer, unknown to the compiler.
};

// The work-items of a case. Groups and launches shrink to fit the device.
struct Workload {
  Extents group{kUsualGroup, 1, 1};
  size_t items = 256;
  size_t most_in_launch = 16384;
  bool ragged = false;  // The last group of a launch is smaller.
};

// One case in this many belongs to the level, and none if it is 0. The rest are exhaustive.
struct Sampling {
  size_t quick = 0;
  size_t standard = 1;
  // In these the default level has every type. A local variable may stand in for a local argument.
  std::vector<Space> whole_spaces;
};

// What varies between the cases of a row.
struct Subject {
  Type type;
  Space space;
};

struct Row {
  std::string test;
  std::string variant;
  Release since;
  Rule rule;
  std::vector<Type> types;
  std::vector<Space> spaces;  // If there are any, the variant starts with one.
  Sampling sampling;
  Workload workload;
  Needs needs;
  bool synchronises = false;    // Its source has a barrier or an async copy, and so a kernel of its own.
  bool keeps_nan_bits = false;  // More than the specification promises.
  bool advisory = keeps_nan_bits;
  std::optional<Rounding> rounding;  // Of a conversion to half, if not the device's default.
  std::function<Arrays(const Subject&)> arrays;
  std::vector<Choice> choices;
  // Sees the arrays, the choices, and WorkItem's i, lid and size. ${T} is the case's type and ${SPACE} its qualifier.
  std::function<std::string(const Subject&)> source;
  // Comes after the source and a barrier, which the cases of a kernel share. No array of such a row is filled.
  std::string_view after_barrier;
  // What the source comes to, for one work-item. Work-items take their turns in order.
  std::function<void(const Subject&, WorkItem&)> reference;
  // Relative to one plain access.
  std::function<size_t(const Subject&)> statements = [](const Subject&) { return 1; };
};
using Rows = std::vector<Row>;

// Helpers for writing rows.

inline const std::vector<Space> kWritableSpaces{Space::global, Space::local, Space::local_declared, Space::per_item,
                                                Space::generic};
inline const std::vector<Space> kReadableSpaces{Space::global,   Space::local,    Space::local_declared,
                                                Space::per_item, Space::constant, Space::generic};

// Every element type, in each of these widths.
std::vector<Type> types_of_widths(const std::vector<int>& widths = {kWidths.begin(), kWidths.end()});

// A source that is the same for every subject.
std::function<std::string(const Subject&)> text(std::string_view source);

// `in` and `out`: one element for each work-item, at index i.
Array input(Type type);
Array output(Type type);

// `m`: elements in the subject's space that belong to one work-item, guards included.
Array cell(const Subject& subject, size_t count, Role role);

Arrays placed(Arrays arrays, Placement placement);

// Takes each value below `bound` in turn, every `period` work-items.
Choice cycling(std::string_view name, size_t bound, size_t period = 1);
Choice literal(std::string_view name, size_t value);

}  // namespace gauntlet::memory
