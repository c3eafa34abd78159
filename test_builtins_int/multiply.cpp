#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

auto high_half(const auto& x) { return x.wrap(product(x.a, x.b) >> x.bits()); }

auto saturated_multiply_add(const auto& x) { return x.saturate(product(x.a, x.b) + x.c); }

// Only with 64-bit operands can the sum pass 127 bits.
Wide saturated_multiply_add(const Lane& x) {
  const Wide exact = product(x.a, x.b);
  const bool is_past_127_bits = !is_signed(x.type.element) && exact < 0;
  // Past 2^65 no addend brings the product back in range, and clamping there keeps the sum in a Wide.
  const Wide bounded = is_past_127_bits ? power_of_two(65) : std::min(exact, power_of_two(65));
  return saturated(bounded + x.c, x.result.element);
}

// The factor at which a * b + c reaches an end of the range.
Wide saturating_factor(const Lane& x) { return x.b == 0 ? 0 : (x.end_of_range((x.a < 0) == (x.b < 0)) - x.c) / x.b; }

// What a signed product past 32 bits becomes is not stated, even if the sum is back in range.
Domain product_domain(const auto& x) {
  const auto exact = product(x.a, x.b);
  return !is_signed(x.type.element) || x.saturate(exact) == exact ? Domain::defined : Domain::wraps;
}

}  // namespace

Operations multiply_rows() {
  return {
      {.name = "mul_hi",
       .rule = {"integer-functions", "mul_hi returns the upper half of the full product a * b."},
       .source = "mul_hi(a, b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return high_half(x); },
       .examples = {example({i8}, {-1, 1}, -1), example({u64}, {UINT64_MAX, UINT64_MAX}, UINT64_MAX - 1),
                    example({i64}, {INT64_MIN, INT64_MIN}, 0x4000000000000000)}},
      {.name = "mad_hi",
       .rule = {"integer-functions", "mad_hi returns mul_hi(a, b) + c."},
       .source = "mad_hi(a, b, c)",
       .signature = {same, {same, same, same}},
       .reference = [](const auto& x) { return high_half(x) + x.c; },
       .examples = {example({u8}, {16, 32, 255}, 1), example({i16}, {-256, 256, 5}, 4)}},
      {.name = "mad_sat",
       .rule = {"integer-functions", "mad_sat returns the exact a * b + c, clamped once to the type's range."},
       .source = "mad_sat(a, b, c)",
       .signature = {same, {same, same, same}},
       .reference = [](const auto& x) { return saturated_multiply_add(x); },
       .critical_a = saturating_factor,
       .examples = {example({i8}, {64, 2, -1}, 127), example({i8}, {64, 2, -3}, 125),
                    example({i64}, {INT64_MIN, 2, INT64_MAX}, INT64_MIN),
                    example({u64}, {UINT64_MAX, UINT64_MAX, 1}, UINT64_MAX)}},
      {.name = "mul24",
       .rule = {"integer-functions", "mul24 returns a * b, for factors that fit in 24 bits."},
       .source = "mul24(a, b)",
       .types = {i32, u32},
       .signature = {same, {same, same}, {Values::bits24, Values::bits24}},
       .reference = [](const auto& x) { return product(x.a, x.b); },
       .examples = {example({i32}, {-0x800000, 256}, INT32_MIN), example({u32}, {0xffffff, 0xffffff}, 0xfe000001)}},
      {.name = "mad24",
       .rule = {"integer-functions", "mad24 returns a * b + c, for factors that fit in 24 bits."},
       .source = "mad24(a, b, c)",
       .types = {i32, u32},
       .signature = {same, {same, same, same}, {Values::bits24, Values::bits24}},
       .domain = [](const auto& x) { return product_domain(x); },
       .reference = [](const auto& x) { return product(x.a, x.b) + x.c; },
       .examples = {example({i32}, {-3, 4, 0x7fffffff}, 0x7ffffff3), example({u32}, {1, 1, 0xffffffff}, 0)}},
  };
}

}  // namespace gauntlet::builtins_int
