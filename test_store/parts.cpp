#include "base/template.h"
#include "base/text.h"
#include "families/memory/memory.h"
#include "test_store/rows.h"

namespace gauntlet::store {
namespace {

// Lanes of a vector, and how OpenCL C names them.
struct Swizzle {
  std::string name;
  std::vector<int> lanes;
};
using Swizzles = std::vector<Swizzle>;

std::vector<int> run_of(int first, int count, int step) {
  std::vector<int> lanes(count);
  std::ranges::generate(lanes, [lane = first - step, step]() mutable { return lane += step; });
  return lanes;
}

Swizzle numbered(const std::vector<int>& lanes) {
  std::string name = "s";
  for (const int lane : lanes) {
    name += formatted("{:x}", lane);
  }
  return {name, lanes};
}

Swizzles single_lanes(int width) {
  Swizzles swizzles;
  for (int lane = 0; lane < width; ++lane) {
    swizzles.push_back(width <= 4 ? Swizzle{std::string(1, "xyzw"[lane]), {lane}} : numbered({lane}));
  }
  return swizzles;
}

Swizzles several_lanes(int width) {
  const int half = (width + 1) / 2;
  Swizzles swizzles{{"lo", run_of(0, half, 1)},
                    {"even", run_of(0, half, 2)},
                    numbered(run_of(width - 1, width, -1)),
                    numbered({width - 1, 0})};
  if (width != 3) {  // Whose `hi` and `odd` have an undefined lane.
    swizzles.insert(swizzles.end(), {{"hi", run_of(half, half, 1)}, {"odd", run_of(1, half, 2)}});
  }
  if (width > 3) {
    swizzles.insert(swizzles.end(), {numbered({2, width - 1, 0}), {"hi.even", run_of(half, half / 2, 2)}});
  }
  return swizzles;
}

// Each swizzle is stored to a vector of its own, from the first lanes of the input.
Row store_to_lanes(std::string test, Swizzles (*swizzles_of)(int width)) {
  return {.test = std::move(test),
          .rule = {"vector-components", "A store to some lanes of a vector leaves the other lanes as they were."},
          .types = types_of_widths({2, 3, 4, 8, 16}),
          .spaces = kWritableSpaces,
          .sampling = {.quick = 53, .standard = 7},
          .arrays =
              [=](const Subject& subject) {
                const size_t count = swizzles_of(subject.type.width).size();
                return Arrays{input(subject.type), cell(subject, count + 2, Role::output)};
              },
          .source =
              [=](const Subject& subject) {
                std::string source;
                size_t index = 0;
                for (const Swizzle& swizzle : swizzles_of(subject.type.width)) {
                  const Swizzle first_lanes = numbered(run_of(0, static_cast<int>(swizzle.lanes.size()), 1));
                  source += formatted("m[{}].{} = in[i].{};\n", ++index, swizzle.name, first_lanes.name);
                }
                return source;
              },
          .reference =
              [=](const Subject& subject, WorkItem& item) {
                const Type type = subject.type;
                Pointer target = item["m"];
                for (const Swizzle& swizzle : swizzles_of(type.width)) {
                  target = target + 1;
                  for (size_t lane = 0; lane < swizzle.lanes.size(); ++lane) {
                    item.copy(target.lane(swizzle.lanes[lane]), (item["in"] + item.i).lane(lane), 1);
                  }
                  item.spoil(target.lane(type.width), type.stored_lanes() - type.width);
                }
              },
          .statements = [](const Subject& subject) { return 1 + subject.type.width / 4; }};
}

// The layout of the struct in store/record.cl, in bytes. Its head is at 0. That is a struct, so that the pointer
// through which the bytes are filled has not the type of the first member: a fault in filling would hide those of the
// members.
struct RecordLayout {
  RecordLayout(Type type, bool is_packed)
      : body(is_packed ? 1 : type.bytes()), tail(body + type.bytes()), size(tail + body) {}

  size_t body;
  size_t tail;
  size_t size;
};

constexpr Type kByte{Scalar::u8};

// Two records, as bytes.
Array records(const Subject& subject, bool is_packed, Role role) {
  const size_t size = RecordLayout(subject.type, is_packed).size;
  const std::string definition =
      expand(kernel_template("store/record.cl"),
             {{"ATTRIBUTE", is_packed ? "__attribute__((packed)) " : ""}, {"T", subject.type.name()}});
  Array array = cell({kByte, subject.space}, 2 * size, role);
  array.record = {std::string(trimmed(definition)), size};
  return array;
}

Row member_row(std::string test, bool is_packed, std::string_view accesses) {
  return {.test = std::move(test),
          .variant = is_packed ? "packed" : "aligned",
          .rule = is_packed ? Rule{"specifying-attributes-of-types", "The members of a packed struct have no padding."}
                            : Rule{"alignment-of-types", "Each member of a struct is aligned to the size of its type."},
          .types = types_of_widths(),
          .sampling = {.quick = 61, .standard = 13},
          .choices = {cycling("which", 2)},
          .source = text(accesses)};
}

// One record gets a new body, and the other new bytes on each side of its body.
Row store_member(bool is_packed) {
  Row row =
      member_row("store_member", is_packed,
                 "m[which].body = in[i];\nm[1 - which].head.byte = tags[2 * i];\nm[1 - which].tail = tags[2 * i + 1];");
  row.spaces = kWritableSpaces;
  row.arrays = [=](const Subject& subject) {
    return Arrays{
        input(subject.type), {.name = "tags", .type = kByte, .count = 2}, records(subject, is_packed, Role::output)};
  };
  row.reference = [=](const Subject& subject, WorkItem& item) {
    const RecordLayout record(subject.type, is_packed);
    const Pointer chosen = item["m"] + item.choice("which") * record.size;
    const Pointer other = item["m"] + (1 - item.choice("which")) * record.size;
    item.spoil(chosen + record.body, subject.type.bytes());  // Until the copy, which leaves a 3-vector's padding.
    item.copy(chosen + record.body, item["in"] + item.i, subject.type.width);
    item.copy(other, item["tags"] + 2 * item.i, 1);
    item.copy(other + record.tail, item["tags"] + 2 * item.i + 1, 1);
    for (const Pointer& start : {chosen, other}) {  // A store to a member may change the struct's padding.
      item.spoil(start + 1, record.body - 1);
      item.spoil(start + record.tail + 1, record.size - record.tail - 1);
    }
  };
  return row;
}

Row load_member(bool is_packed) {
  Row row = member_row("load_member", is_packed, "out[i] = m[which].body;\ntags[i] = m[which].tail;");
  row.spaces = kReadableSpaces;
  row.arrays = [=](const Subject& subject) {
    return Arrays{output(subject.type),
                  {.name = "tags", .type = kByte, .role = Role::output},
                  records(subject, is_packed, Role::input)};
  };
  row.reference = [=](const Subject& subject, WorkItem& item) {
    const RecordLayout record(subject.type, is_packed);
    const Pointer chosen = item["m"] + item.choice("which") * record.size;
    item.assign(item["out"] + item.i, chosen + record.body);
    item.assign(item["tags"] + item.i, chosen + record.tail);
  };
  return row;
}

}  // namespace

Rows part_rows() {
  return {store_to_lanes("store_lane", single_lanes),
          store_to_lanes("store_swizzle", several_lanes),
          store_member(false),
          store_member(true),
          load_member(false),
          load_member(true)};
}

}  // namespace gauntlet::store
