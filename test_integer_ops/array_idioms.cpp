// Small private arrays, of structs too, with computed indices, which optimisers keep in registers or spread over
// work-items.
#include "test_integer_ops/rows.h"

namespace gauntlet::integer_ops {

namespace {

constexpr Rule kPrivateArray{"operators-indirection",
                             "An element of a private array holds what was last stored in it."};

// The indices are a and b, and the elements c and d, which literal_last_two makes a constant initialiser of.
const Signature kIndexed{same, {exactly({u32}), exactly({u32}), same, same}};

// The array starts as c, c, c, d, and one element becomes ~c.
Wide element_read(const Lane& x, Wide written) {
  const Wide read = x.b % 4;
  return read == written ? x.wrap(~x.c) : read == 3 ? x.d : x.c;
}

}  // namespace

Operations array_idiom_rows() {
  return {
      {.name = "idiom_array",
       .rule = kPrivateArray,
       .setup = "${T} r[4] = {c, c, c, d}; r[a & 3] = ~c;",
       .source = "r[b & 3]",
       .signature = kIndexed,
       .hinders_vectorising = true,
       .reference = [](const Lane& x) { return element_read(x, x.a % 4); },
       .examples = {example({i8}, {5, 1, 0, 7}, -1), example({u8, 2}, {0, 7, 0, 9}, 9),
                    example({i32}, {3, 2, 4, 7}, 4)}},
      {.name = "idiom_array_truth_index",
       .rule = kPrivateArray,
       .setup = "${T} r[4] = {c, c, c, d}; r[!a] = ~c;",
       .source = "r[b & 3]",
       .signature = kIndexed,
       .hinders_vectorising = true,
       .reference = [](const Lane& x) { return element_read(x, x.a == 0 ? 1 : 0); },
       .examples = {example({i32}, {0, 1, 0, 7}, -1), example({i32}, {9, 1, 4, 7}, 4)}},
      {.name = "idiom_struct_copy",
       .rule = {"operators-assignment", "A copy of a struct has the members of the original."},
       .setup = "const struct { char before; ${T} member; char after; } pair[2] = {{1, b, 2}, {3, c, 4}}, copy = "
                "pair[a & 1];",
       .source = "copy.member",
       .signature = {same, {exactly({u32}), same, same}},
       .hinders_vectorising = true,
       .reference = [](const Lane& x) { return x.a % 2 == 0 ? x.b : x.c; },
       .examples = {example({i16}, {2, -5, 6}, -5), example({u8, 3}, {7, 5, 6}, 6)}},
  };
}

}  // namespace gauntlet::integer_ops
