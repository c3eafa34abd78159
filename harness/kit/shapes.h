#pragma once

#include <span>
#include <string_view>

#include "model/family.h"

namespace gauntlet {

using Extents = std::array<size_t, 3>;

constexpr size_t volume(const Extents& extents) { return extents[0] * extents[1] * extents[2]; }

// The geometry of a launch. Its name is the same on every device, and its sizes shrink to fit.
struct Shape {
  std::string_view name;
  Release since;
  int dimensions = 1;
  Extents local{1, 1, 1};
  Extents groups{16, 1, 1};
  Extents missing{0, 0, 0};  // How much smaller the last group of each dimension is.
  Extents offset{0, 0, 0};
  bool hosts_situations = false;  // Others run with the plain code only.

  bool is_ragged() const { return missing != Extents{}; }
  Needs needs() const;
};

std::span<const Shape> shapes();
const Shape& shape_named(std::string_view name);

// The largest group within the limits. An extent that is a power of two stays one.
Extents shrunk(const Extents& wanted, const Extents& most, size_t most_items);

struct RangeLimits {
  Extents extents;
  size_t group_items;
  size_t launch_items;
};

Range fitted_range(const Shape& shape, const RangeLimits& limits);

// CPU drivers vectorise across the work-items of a group, and that path has bugs of its own.
inline constexpr size_t kUsualGroup = 64;

// Work-items in one dimension, for code that works in groups of any size. Both numbers are powers of two.
Range line_range(size_t items, const Extents& most, KernelLimits kernel, size_t group = kUsualGroup);

}  // namespace gauntlet
