#include "base/template.h"
#include "base/text.h"
#include "families/memory/memory.h"
#include "test_store/rows.h"

namespace gauntlet::store {
namespace {

constexpr size_t kTileElements = 4;  // For each work-item.
constexpr size_t kLargestStride = 5;
constexpr size_t kMostTurns = 3;
constexpr size_t kGroups = 16;
constexpr const char* kFourthSlotWarning =
    "the fourth slot of a 3-vector was not copied. Only a footnote asks for that, and the Khronos CTS does not";

struct Copy {
  bool strided;
  bool to_local;

  std::string function() const { return strided ? "async_work_group_strided_copy" : "async_work_group_copy"; }
  std::string stride_argument() const { return strided ? ", stride" : ""; }
  size_t largest_stride() const { return strided ? kLargestStride : 1; }

  // Copies `count` elements, after the first `done`.
  std::string call(std::string_view done, std::string_view count, std::string_view event) const {
    const std::string tile = done.empty() ? "tile + at" : formatted("tile + at + {}", done);
    const std::string data = done.empty() ? "data + start" : formatted("data + start + {} * stride", done);
    return formatted("{}({}, {}, {}{}, {})", function(), to_local ? tile : data, to_local ? data : tile, count,
                     stride_argument(), event);
  }

  Choice stride() const {
    return strided ? Choice{"stride", [](const WorkItem& item) { return 1 + (item.group + 1) % kLargestStride; }}
                   : literal("stride", 1);
  }
};

// Each group has its own count: below, at and above multiples of its size. An element is left at each end of the tile.
size_t count_for(const WorkItem& item) {
  const size_t most = kTileElements * item.size - 2;
  const std::array<size_t, 8> counts{most, 1, item.size, item.size + 1, item.size - 1, 2 * item.size + 1, 0, most - 1};
  return std::min(counts.at(item.group % counts.size()), most);
}

Workload groups_of(const Extents& group) { return {group, kGroups * volume(group)}; }

Array shared(std::string_view name, Type type, size_t count, Role role, Space space = Space::global) {
  return {.name = name, .type = type, .count = count, .role = role, .space = space, .scope = Scope::group};
}

// Each case is a kernel of its own, so the default level has one type of most rows.
constexpr size_t kRarePeriod = 61;

Row copy_row(const Copy& copy, std::string_view variant, size_t period) {
  return {.test = copy.function(),
          .variant = formatted("{}{}{}", copy.to_local ? "global_to_local" : "local_to_global",
                               variant.empty() ? "" : ".", variant),
          .rule = {"async-copies",
                   "Once its event has been waited for, a copy has written its elements and no others. "
                   "3-vectors are copied as 4-vectors."},
          .types = types_of_widths(),
          .sampling = {.standard = period},
          .workload = groups_of({32, 1, 1}),
          .needs = {.language = copy.strided ? 110 : 100},
          .synchronises = true};
}

// Whatever the flow, it copies `count` elements between `tile + at` and `data + start`.
Row single_copy(const Copy& copy, std::string_view variant, size_t period, std::string_view flow = "once",
                Space tile_space = Space::local) {
  Row row = copy_row(copy, variant, period);
  row.arrays = [=](const Subject& subject) {
    return Arrays{
        shared("data", subject.type, kTileElements * copy.largest_stride(), copy.to_local ? Role::input : Role::output),
        shared("tile", subject.type, kTileElements, copy.to_local ? Role::output : Role::input, tile_space)};
  };
  row.choices = {{"count", count_for}, literal("at", 1), literal("start", 1), copy.stride()};
  row.source = text(expand(kernel_template(formatted("store/copy/{}.cl", flow)),
                           {{"WHOLE", copy.call("", "count", "0")},
                            {"HEAD", copy.call("", "count / 2", "0")},
                            {"TAIL", copy.call("count / 2", "count - count / 2", "0")},
                            {"TAIL_ON_EVENT", copy.call("count / 2", "count - count / 2", "event")},
                            {"PART", copy.call("done", "part", "0")},
                            {"PART_ON_EVENT", copy.call("done", "part", "event")}}));
  row.reference = [=](const Subject& subject, WorkItem& item) {
    for (size_t index = 0; item.lid == 0 && index < item.choice("count"); ++index) {
      const Pointer tile = item["tile"] + item.choice("at") + index;
      const Pointer data = item["data"] + item.choice("start") + index * item.choice("stride");
      const Pointer target = copy.to_local ? tile : data;
      const Type type = subject.type;
      item.copy(target, copy.to_local ? data : tile, type.stored_lanes());
      item.concede(target.lane(type.width), type.stored_lanes() - type.width, kFourthSlotWarning);
    }
  };
  return row;
}

Row in_groups(const Copy& copy, std::string_view variant, const Extents& group) {
  Row row = single_copy(copy, variant, kRarePeriod);
  row.workload = groups_of(group);
  return row;
}

Row in_shape(const Copy& copy, std::string_view name) {
  const Shape& shape = shape_named(name);
  Row row = in_groups(copy, name, shape.local);
  row.workload.ragged = shape.is_ragged();
  row.workload.items += shape.is_ragged() ? volume(shape.local) : 0;  // So that the last group has the largest count.
  return row;
}

// The compiler knows the arguments. The copy fills the tile, and its last element is the last of the global array.
Row to_the_end(const Copy& copy, std::string_view variant, Placement placement) {
  Row row = single_copy(copy, variant, 23);
  row.arrays = [=, arrays = row.arrays](const Subject& subject) { return placed(arrays(subject), placement); };
  row.choices = {
      {"count", [](const WorkItem& item) { return kTileElements * item.size; }, formatted("{} * size", kTileElements)},
      literal("at", 0),
      literal("start", copy.largest_stride() - 1),
      literal("stride", copy.largest_stride())};
  return row;
}

// One tile is used over and over, and each element is handled by a work-item other than the one at its index.
Row tiles(const Copy& copy) {
  Row row = copy_row(copy, "tiles", 23);
  row.arrays = [=](const Subject& subject) {
    return Arrays{
        shared("data", subject.type, kMostTurns * copy.largest_stride(), copy.to_local ? Role::input : Role::output),
        shared("other", subject.type, kMostTurns, copy.to_local ? Role::output : Role::input),
        shared("tile", subject.type, 1, Role::scratch, Space::local)};
  };
  row.choices = {{"turns", [](const WorkItem& item) { return kMostTurns - item.group % (kMostTurns + 1); }},
                 copy.stride()};
  row.source = text(expand(kernel_template(copy.to_local ? "store/copy/tiles_in.cl" : "store/copy/tiles_out.cl"),
                           {{"FUNCTION", copy.function()}, {"STRIDE", copy.stride_argument()}}));
  row.reference = [=](const Subject&, WorkItem& item) {
    for (size_t turn = 0; turn < item.choice("turns"); ++turn) {
      const Pointer data = item["data"] + (turn * item.size + item.size - 1 - item.lid) * item.choice("stride");
      const Pointer other = item["other"] + turn * item.size + item.lid;
      item.assign(copy.to_local ? other : data, copy.to_local ? data : other);
    }
  };
  return row;
}

Rows rows_of(const Copy& copy) {
  Row plain = single_copy(copy, "", 5);
  plain.sampling.quick = 25;
  return {plain,
          single_copy(copy, "declared", kRarePeriod, "once", Space::local_declared),
          single_copy(copy, "shared_event", kRarePeriod, "shared_event"),
          single_copy(copy, "event_list", kRarePeriod, "event_list"),
          single_copy(copy, "loop", kRarePeriod, "loop"),
          single_copy(copy, "chain", kRarePeriod, "chain"),
          single_copy(copy, "branch", kRarePeriod, "branch"),
          tiles(copy),
          to_the_end(copy, "literal", Placement::own_buffer),
          to_the_end(copy, "page_end", Placement::page_end),
          in_shape(copy, "single"),
          in_shape(copy, "odd"),
          in_groups(copy, "large", {256, 1, 1}),
          in_shape(copy, "plane"),
          in_shape(copy, "box"),
          in_shape(copy, "ragged")};
}

// What is prefetched is read, overwritten or left alone, and then checked.
Row prefetch(std::string variant, Placement placement, const Sampling& sampling) {
  return {.test = "prefetch",
          .variant = std::move(variant),
          .rule = {"async-copies", "A prefetch does not affect what a kernel computes."},
          .types = types_of_widths(),
          .sampling = sampling,
          .arrays =
              [=](const Subject& subject) {
                return placed({input(subject.type), output(subject.type), cell(subject, 3, Role::output)}, placement);
              },
          .choices = {cycling("skipped", 3)},
          .source = text("prefetch(m + skipped, (size_t)(3 - skipped));\nout[i] = m[2];\nm[1] = in[i];"),
          .reference =
              [](const Subject&, WorkItem& item) {
                item.assign(item["out"] + item.i, item["m"] + 2);
                item.assign(item["m"] + 1, item["in"] + item.i);
              }};
}

}  // namespace

Rows copy_rows() {
  Rows rows{prefetch("buffer", Placement::own_buffer, {.quick = 13}),
            prefetch("page_end", Placement::page_end, {.standard = 13})};
  for (const bool strided : {false, true}) {
    for (const bool to_local : {true, false}) {
      std::ranges::move(rows_of({strided, to_local}), std::back_inserter(rows));
    }
  }
  return rows;
}

}  // namespace gauntlet::store
