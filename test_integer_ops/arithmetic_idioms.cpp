#include <numeric>

#include "base/text.h"
#include "test_integer_ops/rows.h"

// Comparisons and widened arithmetic that optimisers turn into one instruction. A reference says what the idiom means,
// not how it is written.
namespace gauntlet::integer_ops {
namespace {

constexpr Rule kChoice{"operators-ternary-selection",
                       "The result is that of the comparison and the choice as they are written."};
constexpr Rule kWidened{"operators-arithmetic", "Arithmetic in a type of twice the size loses no bit."};
constexpr Rule kCompared{"operators-relational",
                         "The result is that of the comparisons and the logic as they are written."};

Wide distance_to_highest(const Lane& x) { return highest(x.type.element) - x.b; }
template <typename Number>
bool sum_overflows(const LaneOf<Number>& x) {
  return x.a + x.b < closest<Number>(lowest(x.type.element)) || x.a + x.b > closest<Number>(highest(x.type.element));
}

constexpr Type signed_and_wider(Type type) { return twice_as_wide(signed_twin(type)); }
constexpr Type wider_scalar(Type type) { return element_of(twice_as_wide(type)); }

std::string lane_sum_source(Type type) {
  std::vector<std::string> lanes(type.width);
  for (int lane = 0; lane < type.width; ++lane) {
    lanes[lane] = formatted("(${{WE}})a.s{:x}", lane);
  }
  return formatted("(${{WE}})({})", join(lanes, " + "));
}

Operations choices() {
  return {
      {.name = "idiom_min",
       .rule = kChoice,
       .source = "(${T})(a < b ? a : b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return std::min(x.a, x.b); },
       .examples = {example({i8}, {1, -1}, -1), example({u8, 2}, {1, 255}, 1)}},
      {.name = "idiom_max",
       .rule = kChoice,
       .source = "(${T})(a <= b ? b : a)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return std::max(x.a, x.b); },
       .examples = {example({i8}, {1, -1}, 1), example({u8, 2}, {1, 255}, 255)}},
      {.name = "idiom_abs",
       .rule = kChoice,
       .source = "(${T})(a < (${E})0 ? -a : a)",
       .types = kSignedIntegers,
       .signature = {same, {same}},
       .reference = [](const auto& x) { return std::max(x.a, -x.a); },
       .examples = {example({i8}, {-127}, 127), example({i64, 2}, {5}, 5)}},
      {.name = "idiom_abs_diff",
       .rule = kChoice,
       .source = "(${T})(a > b ? a - b : b - a)",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return std::max(x.a - x.b, x.b - x.a); },
       .examples = {example({u8}, {1, 255}, 254)}},
      {.name = "idiom_saturate_add",
       .rule = kChoice,
       .setup = "const ${T} sum = a + b;",
       .source = "(${T})(sum < a ? (${T})${MAX} : sum)",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.saturate(x.a + x.b); },
       .critical_a = distance_to_highest,
       .examples = {example({u8}, {200, 100}, 255), example({u8}, {200, 50}, 250)}},
      {.name = "idiom_saturate_sub",
       .rule = kChoice,
       .source = "(${T})(a > b ? a - b : (${T})0)",
       .types = kUnsignedIntegers,
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.saturate(x.a - x.b); },
       .examples = {example({u32}, {1, 2}, 0), example({u32}, {5, 2}, 3)}},
      {.name = "idiom_saturate_signed",
       .rule = kChoice,
       .setup = "const ${W} sum = ${TO_W}(a) + ${TO_W}(b), low = ${MIN}, high = ${MAX};",
       .source = "${TO_T}(sum < low ? low : sum > high ? high : sum)",
       .types = {i8, i16, i32},
       .signature = {same, {same, same}},
       .works_in = twice_as_wide,
       .reference = [](const auto& x) { return x.saturate(x.a + x.b); },
       .critical_a = distance_to_highest,
       .examples = {example({i8}, {100, 100}, 127), example({i16}, {-30000, -30000}, -32768)}},
      {.name = "idiom_saturate_narrow",
       .rule = kChoice,
       .setup = Text([](Type type) { return signed_and_wider(type).name() + " low = ${MIN}, high = ${MAX};"; }),
       .source = "${TO_T}(a < low ? low : a > high ? high : a)",
       .types = kIntegersBelow64,
       .signature = {same, {signed_and_wider}},
       .reference = [](const auto& x) { return x.saturate(x.a); },
       .examples = {example({u8}, {-1}, 0), example({u8}, {256}, 255), example({i8}, {-129}, -128)}},
  };
}

Operations widened_arithmetic() {
  return {
      {.name = "idiom_widening_mul",
       .rule = kWidened,
       .source = "(${W})(${TO_W}(a) * ${TO_W}(b))",
       .types = kIntegersBelow64,
       .signature = {twice_as_wide, {same, same}},
       .reference = [](const auto& x) { return product(x.a, x.b); },
       .examples = {example({u32}, {0xffffffff, 0xffffffff}, 0xfffffffe00000001), example({i8}, {-128, 127}, -16256)}},
      {.name = "idiom_mul_high",
       .rule = kWidened,
       .source = "${TO_T}(${TO_W}(a) * ${TO_W}(b) >> (${WE})${BITS})",
       .types = kIntegersBelow64,
       .signature = {same, {same, same}},
       .works_in = twice_as_wide,
       .reference = [](const auto& x) { return product(x.a, x.b) >> x.bits(); },
       .examples = {example({u16}, {65535, 65535}, 65534), example({i8}, {-1, 1}, -1)}},
      {.name = "idiom_average",
       .rule = kWidened,
       .source = "${TO_T}((${TO_W}(a) + ${TO_W}(b) + (${WE})1) >> (${WE})1)",
       .types = kIntegersBelow64,
       .signature = {same, {same, same}},
       .works_in = twice_as_wide,
       .reference = [](const auto& x) { return (x.a + x.b + 1) >> 1; },
       .examples = {example({u8}, {255, 254}, 255), example({i8}, {-2, 1}, 0)}},
      {.name = "idiom_lane_widen",
       .rule = {"vector-components", "One lane, widened, keeps its value."},
       .source = "(${WE})a.s1",
       .types = kIntegersBelow64,
       .widths = kVectorWidths,
       .signature = {wider_scalar, {same}},
       .mixes_lanes = true,
       .reference = [](const Lane& x) { return x.whole[0][1]; },
       .examples = {{{i8, 2}, {{1, -128}}, {-128}}, {{u8, 2}, {{1, 128}}, {128}}}},
      {.name = "idiom_lane_sum",
       .rule = kWidened,
       .source = Text(lane_sum_source),
       .types = kIntegersBelow64,
       .widths = kVectorWidths,
       .signature = {wider_scalar, {same}},
       .mixes_lanes = true,
       .reference =
           [](const Lane& x) {
             return std::accumulate(x.whole[0].begin(), x.whole[0].begin() + x.type.width, Wide{0});
           },
       .examples = {{{u8, 3}, {{255, 254, 1}}, {510}}}},
  };
}

Operations comparisons() {
  return {
      {.name = "idiom_carry",
       .rule = kCompared,
       .source = "(${T})(a + b) < a",
       .types = kUnsignedIntegers,
       .signature = {truth_type, {same, same}},
       .reference = [](const auto& x) { return x.truth(sum_overflows(x)); },
       .critical_a = distance_to_highest,
       .examples = {example({u8}, {255, 1}, 1), example({u64, 2}, {UINT64_MAX, 0}, 0)}},
      {.name = "idiom_signed_overflow",
       .rule = kCompared,
       .setup = "const ${T} sum = as_${T}((${U})(as_${U}(a) + as_${U}(b)));",
       .source = "((a ^ sum) & (b ^ sum)) < (${E})0",
       .types = kSignedIntegers,
       .signature = {truth_type, {same, same}},
       .reference = [](const auto& x) { return x.truth(sum_overflows(x)); },
       .critical_a = distance_to_highest,
       .examples = {example({i8}, {127, 1}, 1), example({i32, 2}, {INT32_MIN, -1}, -1), example({i8}, {127, -1}, 0)}},
      {.name = "idiom_mul_overflow",
       .rule = kCompared,
       .source = "b != 0 && a * b / b != a",
       .types = {u32, u64},
       .widths = {1},
       .signature = {truth_type, {same, same}},
       .hinders_vectorising = true,
       .reference = [](const Lane& x) { return x.truth(!fits(product(x.a, x.b), x.type.element)); },
       .critical_a = [](const Lane& x) { return x.b == 0 ? 0 : highest(x.type.element) / x.b; },
       .examples = {example({u32}, {0x10000, 0x10000}, 1), example({u32}, {0xffff, 0x10001}, 0)}},
      {.name = "idiom_in_range",
       .rule = kCompared,
       .source = "(a >= b) & (a < c)",
       .signature = {truth_type, {same, same, same}},
       .reference = [](const auto& x) { return x.truth(x.b <= x.a && x.a < x.c); },
       .critical_a = [](const Lane& x) { return x.a % 2 == 0 ? x.b : x.c; },
       .examples = {example({i32}, {-1, -1, 0}, 1), example({u8, 2}, {5, 1, 5}, 0)}},
      {.name = "idiom_three_way",
       .rule = kCompared,
       .source = "(a > b) - (a < b)",
       .signature = {truth_type, {same, same}},
       .reference = [](const auto& x) { return x.truth(x.a > x.b) - x.truth(x.a < x.b); },
       .examples = {example({u32}, {0, 0xffffffff}, -1), example({i8, 2}, {1, -1}, -1), example({i8}, {4, 4}, 0)}},
  };
}

}  // namespace

Operations arithmetic_idiom_rows() { return concatenated({choices, widened_arithmetic, comparisons}); }

}  // namespace gauntlet::integer_ops
