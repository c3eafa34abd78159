#include "base/text.h"
#include "test_integer_ops/rows.h"

// Swizzles, read and written, and vector literals.
namespace gauntlet::integer_ops {
namespace {

constexpr Rule kComponents{"vector-components",
                           "A swizzle reads or writes the lanes that it names, in its order, and no others."};

// Some lanes of a vector.
struct Swizzle {
  const char* variant;
  Widths widths;
  int (*count)(int width);
  int (*lane)(int width, int index);
  // The selector, or if `letters` is given, what comes before a letter for each lane.
  const char* selector;
  const char* letters = nullptr;
  std::vector<Wide> of_10_11_12_13;  // The worked example.
  int language = 100;
  bool repeats_lanes = false;
};

int all(int width) { return width; }
int half(int width) { return (width + 1) / 2; }
int reversed(int width, int index) { return width - 1 - index; }
int turned(int width, int index) { return (index + 1) % width; }

// The upper and the odd half of a 3-vector have an undefined lane.
const Widths kEvenWidths{2, 4, 8, 16};
constexpr const char* kDigits = "0123456789abcdef";

const std::vector<Swizzle> kSwizzles{
    {"", kVectorWidths, all, reversed, "s", kDigits, {13, 12, 11, 10}},
    {"upper_case", kVectorWidths, all, turned, "S", "0123456789ABCDEF", {11, 12, 13, 10}},
    {"xyzw", {2, 3, 4}, all, turned, "", "xyzw", {11, 12, 13, 10}},
    {"rgba", {2, 3, 4}, all, turned, "", "rgba", {11, 12, 13, 10}, 300},
    {"one_lane", kVectorWidths, [](int) { return 1; }, reversed, "s", kDigits, {13}},
    {"three_lanes", {4, 8, 16}, [](int) { return 3; }, reversed, "s", kDigits, {13, 12, 11}},
    {"lo", kVectorWidths, half, [](int, int index) { return index; }, "lo", nullptr, {10, 11}},
    {"hi", kEvenWidths, half, [](int width, int index) { return width / 2 + index; }, "hi", nullptr, {12, 13}},
    {"even", kVectorWidths, half, [](int, int index) { return 2 * index; }, "even", nullptr, {10, 12}},
    {"odd", kEvenWidths, half, [](int, int index) { return 2 * index + 1; }, "odd", nullptr, {11, 13}},
    {"nested",
     {4, 8, 16},
     [](int width) { return width / 4; },
     [](int width, int index) { return width / 2 + 2 * index + 1; },
     "hi.odd",
     nullptr,
     {13}},
    {"repeated",
     kVectorWidths,
     [](int) { return 8; },
     [](int width, int index) { return index * 5 / 2 % width; },
     "s",
     kDigits,
     {10, 12, 11, 13, 12, 10, 13, 11},
     100,
     true},
};

std::string selector_text(const Swizzle& swizzle, int width) {
  std::string text = swizzle.selector;
  for (int index = 0; swizzle.letters != nullptr && index < swizzle.count(width); ++index) {
    text += swizzle.letters[swizzle.lane(width, index)];
  }
  return text;
}

TypeRule selected_type(const Swizzle& swizzle) {
  return [&](Type type) { return Type{type.element, swizzle.count(type.width)}; };
}

Operation read_row(const Swizzle& swizzle) {
  return {.name = "swizzle",
          .variant = swizzle.variant,
          .rule = kComponents,
          .source = Text([&](Type type) { return "a." + selector_text(swizzle, type.width); }),
          .widths = swizzle.widths,
          .signature = {selected_type(swizzle), {same}},
          .needs = {.language = swizzle.language},
          .is_minor = &swizzle != &kSwizzles.front(),
          .mixes_lanes = true,
          .reference = [&](const Lane& x) { return x.whole[0][swizzle.lane(x.type.width, x.index)]; },
          .examples = {{{i32, 4}, {{10, 11, 12, 13}}, swizzle.of_10_11_12_13}}};
}

// Writing back what the swizzle reads from 10, 11, 12, 13 puts each number in its own lane.
Example write_example(const Swizzle& swizzle) {
  Example worked{{i32, 4}, {{0}, swizzle.of_10_11_12_13}, {0, 0, 0, 0}};
  for (const Wide number : swizzle.of_10_11_12_13) {
    worked.result[static_cast<size_t>(number - 10)] = number;
  }
  return worked;
}

Operation write_row(const Swizzle& swizzle) {
  Operation row = read_row(swizzle);
  row.name = "swizzle_assign";
  row.setup = Text([&](Type type) { return formatted("${{T}} r = a; r.{} = b;", selector_text(swizzle, type.width)); });
  row.source = "r";
  row.signature = {same, {same, selected_type(swizzle)}};
  row.reference = [&](const Lane& x) {
    for (int index = 0; index < swizzle.count(x.type.width); ++index) {
      if (swizzle.lane(x.type.width, index) == x.index) {
        return x.whole[1][index];
      }
    }
    return x.a;
  };
  row.examples = {write_example(swizzle)};
  return row;
}

// The pieces come from a and b in turn, and each keeps its lanes. A piece that is too long is cut to a scalar.
Operation literal_row(const char* variant, const std::vector<int>& piece_widths, std::vector<Wide> of_1_and_2) {
  std::array<std::string, kMaxWidth + 1> sources;
  std::array<unsigned, kMaxWidth + 1> lanes_from_b{};
  for (const int width : kVectorWidths) {
    std::vector<std::string> pieces;
    for (int lane = 0; lane < width;) {
      const int wanted = piece_widths[pieces.size() % piece_widths.size()];
      const int length = lane + wanted <= width ? wanted : 1;
      const bool is_from_b = pieces.size() % 2 == 1;
      lanes_from_b[width] |= is_from_b ? ((1U << length) - 1) << lane : 0;
      pieces.push_back(formatted("{}.s{}", is_from_b ? 'b' : 'a', std::string_view(kDigits).substr(lane, length)));
      lane += length;
    }
    sources[width] = formatted("(${{T}})({})", join(pieces, ", "));
  }
  return {.name = "vector_literal",
          .variant = variant,
          .rule = {"vector-literals", "A vector literal holds the lanes of its scalars and vectors, in their order."},
          .source = Text([=](Type type) { return sources[type.width]; }),
          .widths = kVectorWidths,
          .signature = {same, {same, same}},
          .is_minor = piece_widths.size() > 1,
          .tells_lanes_apart = true,
          .reference = [=](const Lane& x) { return (lanes_from_b[x.type.width] >> x.index & 1) != 0 ? x.b : x.a; },
          .examples = {{{i32, 4}, {{1}, {2}}, std::move(of_1_and_2)}}};
}

}  // namespace

Operations vector_rows() {
  Operations rows{literal_row("", {1}, {1, 2, 1, 2}), literal_row("scalar_first", {1, 2, 4, 8}, {1, 2, 2, 1}),
                  literal_row("vector_first", {3, 4, 8}, {1, 1, 1, 2})};
  for (const Swizzle& swizzle : kSwizzles) {
    rows.push_back(read_row(swizzle));
  }
  for (const Swizzle& swizzle : kSwizzles) {
    if (!swizzle.repeats_lanes) {
      rows.push_back(write_row(swizzle));
    }
  }
  return rows;
}

}  // namespace gauntlet::integer_ops
