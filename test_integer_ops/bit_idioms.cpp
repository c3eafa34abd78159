#include "base/text.h"
#include "test_integer_ops/rows.h"

// Shifts and masks that optimisers turn into one instruction. A reference says what the idiom means, not how it is
// written.
namespace gauntlet::integer_ops {
namespace {

constexpr Rule kShifts{"operators-shift", "The result is that of the shifts and masks as they are written."};
constexpr const char* kCountMask = "const ${E} mask = ${BITS} - 1, one = 1;";

// The upper half of the pair, shifted left by 0 to all of its bits.
auto funnel(const auto& x, auto high, auto low, int count) { return high << count | low >> (x.bits() - count); }
int count_of(const auto& x, auto count) { return static_cast<int>(count & (x.bits() - 1)); }

std::string byte_swap_source(Type type) {
  const int last = bits_of(type.element) - 8;
  std::vector<std::string> bytes;
  for (int from = 0; from <= last; from += 8) {
    bytes.push_back(formatted("(a >> (${{E}}){} & (${{E}})255) << (${{E}}){}", from, last - from));
  }
  return formatted("(${{T}})({})", join(bytes, " | "));
}

auto swapped_bytes(const auto& x) {
  return static_cast<decltype(x.a)>(__builtin_bswap64(static_cast<uint64_t>(x.a)) >> (64 - x.bits()));
}

auto chosen_byte(const auto& x) { return x.a >> static_cast<int>(x.b & (x.bits() - 8)); }

}  // namespace

Operations bit_idiom_rows() {
  return {
      {.name = "idiom_rotate_left",
       .rule = kShifts,
       .setup = kCountMask,
       .source = "(${T})(a << (b & mask) | a >> (-b & mask))",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}, {Values::any, Values::count}},
       .reference = [](const auto& x) { return funnel(x, x.a, x.a, count_of(x, x.b)); },
       .examples = {example({u8}, {0x81, 9}, 3), example({u32}, {7, 32}, 7)}},
      {.name = "idiom_rotate_right",
       .rule = kShifts,
       .setup = kCountMask,
       .source = "(${T})(a >> (b & mask) | a << (((${E})${BITS} - b) & mask))",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}, {Values::any, Values::count}},
       .reference = [](const auto& x) { return funnel(x, x.a, x.a, x.bits() - count_of(x, x.b)); },
       .examples = {example({u8}, {0x81, 9}, 0xc0), example({u64}, {7, 0}, 7)}},
      {.name = "idiom_funnel_left",
       .rule = kShifts,
       .setup = kCountMask,
       .source = "(${T})(a << (c & mask) | b >> one >> (~c & mask))",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same, same}, {Values::any, Values::any, Values::count}},
       .reference = [](const auto& x) { return funnel(x, x.a, x.b, count_of(x, x.c)); },
       .examples = {example({u8}, {0x12, 0x34, 4}, 0x23), example({u8}, {0x12, 0x34, 8}, 0x12)}},
      {.name = "idiom_funnel_right",
       .rule = kShifts,
       .setup = kCountMask,
       .source = "(${T})((${T})(a << one) << (~c & mask) | b >> (c & mask))",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same, same}, {Values::any, Values::any, Values::count}},
       .reference = [](const auto& x) { return funnel(x, x.a, x.b, x.bits() - count_of(x, x.c)); },
       .examples = {example({u8}, {0x12, 0x34, 4}, 0x23), example({u8}, {0x12, 0x34, 8}, 0x34)}},
      {.name = "idiom_byte_swap",
       .rule = kShifts,
       .source = Text(byte_swap_source),
       .types = {u16, u32, u64},
       .signature = {same, {same}},
       .reference = [](const auto& x) { return swapped_bytes(x); },
       .examples = {example({u16}, {0x1280}, 0x8012), example({u32}, {0x01020304}, 0x04030201)}},
      {.name = "idiom_pack",
       .rule = kShifts,
       .source = "(${W})(${TO_W}(a) << (${WE})${BITS} | ${TO_W}(b))",
       .types = {u8, u16, u32},
       .signature = {twice_as_wide, {same, same}},
       .reference = [](const auto& x) { return (x.a << x.bits()) + x.b; },
       .examples = {example({u8}, {0x80, 0x01}, 0x8001)}},
      {.name = "idiom_unpack",
       .rule = kShifts,
       .source = "(${T})(a >> (b & (${E})(${BITS} - 8)) & (${E})255)",
       .types = {i16, u16, i32, u32, i64, u64},
       .signature = {same, {same, same}, {Values::any, Values::count}},
       .reference = [](const auto& x) { return chosen_byte(x) & 0xff; },
       .examples = {example({u32}, {0x11823344, 16}, 0x82), example({i16}, {-1, 15}, 255)}},
      {.name = "idiom_unpack_signed",
       .rule = kShifts,
       .setup = "const ${E} last = ${BITS} - 8;",
       .source = "a << (last - (b & last)) >> last",
       .types = {i32, i64},
       .signature = {same, {same, same}, {Values::any, Values::count}},
       .reference = [](const Lane& x) { return wrapped(chosen_byte(x), i8); },
       .examples = {example({i32}, {0x11823344, 16}, -126), example({i32}, {0x11823344, 7}, 0x44)}},
      {.name = "idiom_blend",
       .rule = {"operators-bitwise", "The result has b's bit where c's is set, and a's elsewhere."},
       .source = "(${T})(a ^ ((a ^ b) & c))",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same, same}},
       .reference = [](const auto& x) { return (x.a & ~x.c) | (x.b & x.c); },
       .examples = {example({u8}, {0x12, 0x34, 0x0f}, 0x14)}},
  };
}

}  // namespace gauntlet::integer_ops
