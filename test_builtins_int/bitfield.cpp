#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

constexpr Needs kExtendedBitOps{{Feature::extended_bit_ops}};

constexpr Type position(Type /*type*/) { return {u32}; }

Domain field_domain(const Lane& x, Wide offset, Wide count) {
  return offset + count <= x.bits() ? Domain::defined : Domain::undefined;
}

Wide inserted(const Lane& x) {
  const Wide field = low_mask(static_cast<int>(x.d)) << x.c;
  return wrapped((x.a & ~field) | (x.b << x.c & field), x.result.element);
}

Wide extracted(const Lane& x) {
  return x.c == 0 ? 0 : wrapped(x.a >> x.b, static_cast<int>(x.c), is_signed(x.result.element));
}

template <typename Number>
Number mirrored(const LaneOf<Number>& x) {
  Number result = 0;
  for (int bit = 0; bit < x.bits(); ++bit) {
    result = result << 1 | (x.a >> bit & 1);
  }
  return x.wrap(result);
}

}  // namespace

Operations bitfield_rows() {
  using enum Values;
  return {
      {.name = "bitfield_insert",
       .rule = {"extended-bit-operations", "bitfield_insert puts the low d bits of b into a, from bit c on."},
       .source = "bitfield_insert(a, b, c, d)",
       .signature = {same, {same, same, position, position}, {any, any, bit_position, bit_position}},
       .needs = kExtendedBitOps,
       .domain = [](const Lane& x) { return field_domain(x, x.c, x.d); },
       .constrained = kC | kD,
       .reference = inserted,
       .examples = {example({u8}, {0xff, 0x12, 4, 3}, 0xaf), example({i64}, {5, -1, 0, 64}, -1),
                    example({u8}, {5, 1, 8, 0}, 5)}},
      {.name = "bitfield_extract_signed",
       .rule = {"extended-bit-operations", "It returns c bits of a from bit b on, sign-extended; no bits give 0."},
       .source = "bitfield_extract_signed(a, b, c)",
       .signature = {signed_twin, {same, position, position}, {any, bit_position, bit_position}},
       .needs = kExtendedBitOps,
       .domain = [](const Lane& x) { return field_domain(x, x.b, x.c); },
       .constrained = kB | kC,
       .reference = extracted,
       .examples = {example({u8}, {0x60, 4, 3}, -2), example({i32}, {-1, 32, 0}, 0)}},
      {.name = "bitfield_extract_unsigned",
       .rule = {"extended-bit-operations", "It returns c bits of a from bit b on, zero-extended; no bits give 0."},
       .source = "bitfield_extract_unsigned(a, b, c)",
       .signature = {unsigned_twin, {same, position, position}, {any, bit_position, bit_position}},
       .needs = kExtendedBitOps,
       .domain = [](const Lane& x) { return field_domain(x, x.b, x.c); },
       .constrained = kB | kC,
       .reference = extracted,
       .examples = {example({i8}, {0x60, 4, 3}, 6), example({i64}, {-1, 0, 64}, UINT64_MAX)}},
      {.name = "bit_reverse",
       .rule = {"extended-bit-operations", "bit_reverse mirrors the bits of each element."},
       .source = "bit_reverse(a)",
       .signature = {same, {same}},
       .needs = kExtendedBitOps,
       .reference = [](const auto& x) { return mirrored(x); },
       .examples = {example({i8}, {1}, -128), example({u16}, {0x1234}, 0x2c48)}},
  };
}

}  // namespace gauntlet::builtins_int
