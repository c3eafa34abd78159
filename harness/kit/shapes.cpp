#include "kit/shapes.h"

#include <bit>
#include <stdexcept>

namespace gauntlet {
namespace {

constexpr size_t kLargest = SIZE_MAX;

constexpr auto kShapes = std::to_array<Shape>({
    {.name = "two_of_32", .local = {32, 1, 1}, .groups = {2, 1, 1}},
    {.name = "odd", .local = {15, 1, 1}},
    {.name = "size64", .local = {64, 1, 1}, .hosts_situations = true},
    {.name = "prime", .local = {131, 1, 1}},
    {.name = "plane", .dimensions = 2, .local = {5, 7, 1}, .groups = {4, 3, 1}, .hosts_situations = true},
    {.name = "single"},
    {.name = "size33", .local = {33, 1, 1}, .hosts_situations = true},
    {.name = "box", .dimensions = 3, .local = {4, 3, 5}, .groups = {2, 3, 2}, .hosts_situations = true},
    {.name = "largest", .local = {kLargest, 1, 1}, .groups = {3, 1, 1}},
    {.name = "size31", .local = {31, 1, 1}},
    {.name = "offset", .local = {24, 1, 1}, .offset = {1001, 0, 0}},
    {.name = "size65", .local = {65, 1, 1}},
    {.name = "wide", .dimensions = 2, .local = {32, 2, 1}, .groups = {3, 4, 1}},
    {.name = "pair", .local = {2, 1, 1}},
    {.name = "size63", .local = {63, 1, 1}},
    {.name = "column", .dimensions = 3, .local = {1, 1, 9}, .groups = {2, 2, 3}},
    {.name = "largest_plane", .dimensions = 2, .local = {kLargest, 3, 1}, .groups = {1, 2, 1}},
    {.name = "offset_box", .dimensions = 3, .local = {8, 2, 3}, .groups = {3, 2, 2}, .offset = {5, 70, 3}},
    {.name = "ragged", .local = {48, 1, 1}, .groups = {3, 1, 1}, .missing = {29, 0, 0}},
    {.name = "ragged_plane", .dimensions = 2, .local = {8, 5, 1}, .groups = {2, 2, 1}, .missing = {5, 1, 0}},
    {.name = "ragged_box", .dimensions = 3, .local = {4, 3, 3}, .groups = {2, 2, 2}, .missing = {1, 2, 1}},
});

}  // namespace

Needs Shape::needs() const {
  return {.features = is_ragged() ? Features{Feature::non_uniform_groups} : Features{},
          .language = offset != Extents{} ? 110 : 100};
}

std::span<const Shape> shapes() { return kShapes; }

const Shape& shape_named(std::string_view name) {
  const auto* shape = std::ranges::find(kShapes, name, &Shape::name);
  if (shape == kShapes.end()) {
    throw std::logic_error("no shape is named " + std::string(name));
  }
  return *shape;
}

// Cuts x first, so that a group that asks for the largest x keeps its other extents.
Extents shrunk(const Extents& wanted, const Extents& most, size_t most_items) {
  Extents extents{};
  for (int axis = 2; axis >= 0; --axis) {
    const size_t room = std::max<size_t>(1, std::min({wanted[axis], most[axis], most_items}));
    extents[axis] = std::has_single_bit(wanted[axis]) ? std::bit_floor(room) : room;
    most_items /= extents[axis];
  }
  return extents;
}

Range line_range(size_t items, const Extents& most, KernelLimits kernel, size_t group) {
  return {.global = {items, 1, 1}, .local = shrunk({group, 1, 1}, most, std::min(items, kernel.max_group_size))};
}

Range fitted_range(const Shape& shape, const RangeLimits& limits) {
  Range range{.dimensions = shape.dimensions,
              .local = shrunk(shape.local, limits.extents, std::min(limits.group_items, limits.launch_items)),
              .offset = shape.offset};
  const Extents groups = shrunk(shape.groups, shape.groups, limits.launch_items / volume(range.local));
  for (size_t axis = 0; axis < groups.size(); ++axis) {
    const size_t missing = groups[axis] > 1 ? std::min(shape.missing[axis], range.local[axis] - 1) : 0;
    range.global[axis] = groups[axis] * range.local[axis] - missing;
  }
  return range;
}

}  // namespace gauntlet
