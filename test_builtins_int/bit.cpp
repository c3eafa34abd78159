#include <bit>

#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

uint64_t pattern(const auto& x) { return static_cast<uint64_t>(x.unsigned_a()); }

auto rotated(const auto& x) {
  const auto count = static_cast<int>(x.b & (x.bits() - 1));
  return x.wrap(x.unsigned_a() << count | x.unsigned_a() >> (x.bits() - count));
}

}  // namespace

Operations bit_rows() {
  return {
      {.name = "clz",
       .rule = {"integer-functions", "clz counts the leading zero bits; 0 gives the size of the type."},
       .source = "clz(a)",
       .signature = {same, {same}},
       .reference = [](const auto& x) { return std::countl_zero(pattern(x)) - (64 - x.bits()); },
       .examples = {example({i16}, {0}, 16), example({i8}, {-1}, 0), example({u64}, {5}, 61)}},
      {.name = "ctz",
       .rule = {"integer-functions", "ctz counts the trailing zero bits; 0 gives the size of the type."},
       .source = "ctz(a)",
       .signature = {same, {same}},
       .needs = {.language = 200},
       .reference = [](const auto& x) { return std::min(std::countr_zero(pattern(x)), x.bits()); },
       .examples = {example({i16}, {0}, 16), example({i8}, {-128}, 7), example({u64}, {12}, 2)}},
      {.name = "popcount",
       .rule = {"integer-functions", "popcount counts the bits that are set."},
       .source = "popcount(a)",
       .signature = {same, {same}},
       .needs = {.language = 120},
       .reference = [](const auto& x) { return std::popcount(pattern(x)); },
       .examples = {example({i8}, {-1}, 8), example({u64}, {0x8000000000000005}, 3)}},
      {.name = "rotate",
       .rule = {"integer-functions", "rotate turns a to the left by b, modulo the size of the element."},
       .source = "rotate(a, b)",
       .signature = {same, {same, same}, {Values::any, Values::count}},
       .wants_many_literals = true,
       .reference = [](const auto& x) { return rotated(x); },
       .examples = {example({u8}, {0x81, 9}, 3), example({i8}, {1, -1}, -128), example({u64}, {7, 64}, 7)}},
      {.name = "upsample",
       .rule = {"integer-functions", "upsample puts a above the unsigned b, in a type of twice the size."},
       .source = "upsample(a, b)",
       .types = kIntegersBelow64,
       .signature = {twice_as_wide, {same, unsigned_twin}},
       .reference = [](const auto& x) { return (x.a << x.bits()) + x.b; },
       .examples = {example({i8}, {-1, 0x80}, -128), example({u32}, {0x80000000, 1}, 0x8000000000000001)}},
  };
}

}  // namespace gauntlet::builtins_int
