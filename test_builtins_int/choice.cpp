#include <span>

#include "base/text.h"
#include "test_builtins_int/rows.h"

// Built-ins that choose among bits or lanes.
namespace gauntlet::builtins_int {
namespace {

constexpr Rule kSelect{"relational-functions",
                       "select returns b where c is true, and otherwise a. A scalar c is true if not 0; a lane of a "
                       "vector, if its top bit is set."};

const Widths kShuffleWidths{2, 4, 8, 16};

constexpr auto kSelected = [](const auto& x) { return x.selects(x.c) ? x.b : x.a; };

Wide negative_lanes(const Lane& x) {
  return std::ranges::count_if(std::span(x.whole[0]).first(x.type.width), [](Wide lane) { return lane < 0; });
}

// The mask comes after the inputs, which count as one long vector.
Wide shuffled(const Lane& x, int inputs) {
  const auto index = static_cast<int>(x.whole[inputs][x.index] % (inputs * x.type.width));
  return x.whole[index / x.type.width][index % x.type.width];
}

// The mask sets the length of the result.
Operation with_mask_length(Operation row, int length) {
  row.variant = formatted("to_{}", length);
  std::erase(row.widths, length);
  row.signature.result = [=](Type type) { return Type{type.element, length}; };
  row.signature.operands.back() = [=](Type type) { return unsigned_twin({type.element, length}); };
  row.is_minor = true;
  row.examples = {example({i32, row.widths.front()}, {7, 7, 7}, 7)};
  row.examples.front().operands.resize(row.signature.operands.size());
  return row;
}

// Shuffles go through private arrays, and here two of unlike sizes are live together.
Operation beside_shuffle2(Operation row) {
  row.variant = "beside_shuffle2";
  row.source = "shuffle(a, b) ^ (${E})shuffle2(c, c, (ulong4)(d)).s0";
  row.types = kUnsignedIntegers;
  row.signature.operands = {same, same, exactly({u64, 16}), exactly({u64})};
  row.is_minor = true;
  row.reference = [](const Lane& x) { return shuffled(x, 1) ^ x.whole[2][x.d % 16]; };
  row.examples = {{{u8, 2}, {{1, 2}, {3, 0}, {0x108}, {17}}, {10, 9}}};
  return row;
}

Operations shuffle_rows() {
  const Operations same_length{
      {.name = "shuffle",
       .rule = {"miscellaneous-vector-functions",
                "Each lane of the mask b, modulo the length of a, picks a lane of a."},
       .source = "shuffle(a, b)",
       .widths = kShuffleWidths,
       .signature = {same, {same, unsigned_twin}, {Values::any, Values::count}},
       .needs = {.language = 110},
       .mixes_lanes = true,
       .reference = [](const Lane& x) { return shuffled(x, 1); },
       .examples = {{{i32, 4}, {{10, 11, 12, 13}, {3, 0, 5, 0xfffffffe}}, {13, 10, 11, 12}}}},
      {.name = "shuffle2",
       .rule = {"miscellaneous-vector-functions",
                "Each lane of the mask c, modulo twice the length of a, picks a lane of a or, past those, of b."},
       .source = "shuffle2(a, b, c)",
       .widths = kShuffleWidths,
       .signature = {same, {same, same, unsigned_twin}, {Values::any, Values::any, Values::count}},
       .needs = {.language = 110},
       .mixes_lanes = true,
       .reference = [](const Lane& x) { return shuffled(x, 2); },
       .examples = {{{i8, 2}, {{10, 11}, {20, 21}, {3, 5}}, {21, 11}}}},
  };
  Operations rows;
  for (const Operation& row : same_length) {
    rows.push_back(row);
    for (const int length : kShuffleWidths) {
      rows.push_back(with_mask_length(row, length));
    }
  }
  rows.push_back(beside_shuffle2(same_length.front()));
  return rows;
}

Operations selection_rows() {
  return {
      {.name = "select",
       .rule = kSelect,
       .source = "select(a, b, c)",
       .signature = {same, {same, same, same}},
       .reference = kSelected,
       .examples = {example({i32}, {5, 6, 1}, 6), example({i32, 2}, {5, 6, 1}, 5), example({u8, 2}, {5, 6, 128}, 6)}},
      {.name = "select",
       .variant = "other_sign",
       .rule = kSelect,
       .source = "select(a, b, c)",
       .signature = {same, {same, same, other_sign}},
       .is_minor = true,
       .reference = kSelected,
       .examples = {example({u8, 2}, {5, 6, -1}, 6), example({i8, 2}, {5, 6, 127}, 5)}},
      {.name = "bitselect",
       .rule = {"relational-functions", "bitselect takes b's bit where c's is set, and a's elsewhere."},
       .source = "bitselect(a, b, c)",
       .signature = {same, {same, same, same}},
       .reference = [](const auto& x) { return (x.a & ~x.c) | (x.b & x.c); },
       .examples = {example({u8}, {0x12, 0x34, 0x0f}, 0x14), example({i8}, {0, -1, -128}, -128)}},
      {.name = "any",
       .rule = {"relational-functions", "any returns 1 if the top bit of some lane is set, and otherwise 0."},
       .source = "any(a)",
       .types = kSignedIntegers,
       .signature = {exactly({i32}), {same}},
       .mixes_lanes = true,
       .reference = [](const Lane& x) { return x.truth(negative_lanes(x) != 0); },
       .examples = {{{i8, 3}, {{1, 0, -1}}, {1}}, example({i64}, {1}, 0)}},
      {.name = "all",
       .rule = {"relational-functions", "all returns 1 if the top bit of every lane is set, and otherwise 0."},
       .source = "all(a)",
       .types = kSignedIntegers,
       .signature = {exactly({i32}), {same}},
       .mixes_lanes = true,
       .reference = [](const Lane& x) { return x.truth(negative_lanes(x) == x.type.width); },
       .examples = {{{i8, 3}, {{-1, -128, 1}}, {0}}, example({i16, 3}, {-2}, 1)}},
  };
}

}  // namespace

Operations choice_rows() { return concatenated({selection_rows, shuffle_rows}); }

}  // namespace gauntlet::builtins_int
