#pragma once

#include <span>
#include <string_view>

#include "model/caps.h"
#include "model/launch.h"

namespace gauntlet::collective {

using Extents = std::array<size_t, 3>;

constexpr size_t volume(const Extents& extents) { return extents[0] * extents[1] * extents[2]; }

// The geometry of a launch. Its name is the same on every device, and its sizes shrink to fit.
struct Shape {
  std::string_view name;
  int dimensions = 1;
  Extents local{1, 1, 1};
  Extents groups{16, 1, 1};
  Extents missing{0, 0, 0};  // How much smaller the last group of each dimension is.
  Extents offset{0, 0, 0};
  bool hosts_situations = false;

  bool is_ragged() const { return missing != Extents{}; }
  Needs needs() const;
};

std::span<const Shape> shapes();

struct RangeLimits {
  Extents extents;
  size_t group_items;
  size_t launch_items;
};

Range fitted_range(const Shape& shape, const RangeLimits& limits);

}  // namespace gauntlet::collective
