#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

constexpr auto magnitude(auto value) { return value < 0 ? -value : value; }

constexpr Form kScalarBound{"scalar_bound", kB, 110};

}  // namespace

Operations arithmetic_rows() {
  return {
      {.name = "abs",
       .rule = {"integer-functions", "abs returns |a| exactly, as the unsigned type."},
       .source = "abs(a)",
       .signature = {unsigned_twin, {same}},
       .reference = [](const auto& x) { return magnitude(x.a); },
       .examples = {example({i32}, {INT32_MIN}, 0x80000000), example({u8}, {200}, 200), example({i8}, {-5}, 5)}},
      {.name = "abs_diff",
       .rule = {"integer-functions", "abs_diff returns |a - b| without overflow, as the unsigned type."},
       .source = "abs_diff(a, b)",
       .signature = {unsigned_twin, {same, same}},
       .reference = [](const auto& x) { return magnitude(x.a - x.b); },
       .examples = {example({i8}, {-128, 127}, 255), example({u64}, {1, UINT64_MAX}, UINT64_MAX - 1)}},
      {.name = "add_sat",
       .rule = {"integer-functions", "add_sat returns a + b, clamped to the type's range."},
       .source = "add_sat(a, b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.saturate(x.a + x.b); },
       .critical_a = [](const Lane& x) { return x.end_of_range(x.b >= 0) - x.b; },
       .examples = {example({u8}, {200, 100}, 255), example({i64}, {INT64_MIN, -1}, INT64_MIN)}},
      {.name = "sub_sat",
       .rule = {"integer-functions", "sub_sat returns a - b, clamped to the type's range."},
       .source = "sub_sat(a, b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return x.saturate(x.a - x.b); },
       .critical_a = [](const Lane& x) { return x.end_of_range(x.b < 0) + x.b; },
       .examples = {example({u32}, {1, 2}, 0), example({i64}, {0, INT64_MIN}, INT64_MAX)}},
      {.name = "hadd",
       .rule = {"integer-functions", "hadd returns (a + b) >> 1, and the sum does not overflow."},
       .source = "hadd(a, b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return (x.a + x.b) >> 1; },
       .examples = {example({u64}, {UINT64_MAX, UINT64_MAX}, UINT64_MAX), example({i8}, {-2, 1}, -1)}},
      {.name = "rhadd",
       .rule = {"integer-functions", "rhadd returns (a + b + 1) >> 1, and the sum does not overflow."},
       .source = "rhadd(a, b)",
       .signature = {same, {same, same}},
       .reference = [](const auto& x) { return (x.a + x.b + 1) >> 1; },
       .examples = {example({u8}, {255, 254}, 255), example({i8}, {-2, 1}, 0)}},
      {.name = "min",
       .rule = {"integer-functions", "min returns b if b < a, and otherwise a."},
       .source = "min(a, b)",
       .signature = {same, {same, same}},
       .forms = {kSameWidth, kScalarBound},
       .reference = [](const auto& x) { return std::min(x.a, x.b); },
       .examples = {example({i8}, {1, -1}, -1), example({u8}, {1, 255}, 1)}},
      {.name = "max",
       .rule = {"integer-functions", "max returns b if a < b, and otherwise a."},
       .source = "max(a, b)",
       .signature = {same, {same, same}},
       .forms = {kSameWidth, kScalarBound},
       .reference = [](const auto& x) { return std::max(x.a, x.b); },
       .examples = {example({i8}, {1, -1}, 1), example({u8}, {1, 255}, 255)}},
      {.name = "clamp",
       .rule = {"integer-functions", "clamp returns min(max(a, b), c)."},
       .source = "clamp(a, b, c)",
       .signature = {same, {same, same, same}},
       .forms = {kSameWidth, {"scalar_bound", kB | kC}},
       .needs = {.language = 110},
       .domain = [](const auto& x) { return x.b <= x.c ? Domain::defined : Domain::undefined; },
       .reference = [](const auto& x) { return std::min(std::max(x.a, x.b), x.c); },
       .critical_a = [](const Lane& x) { return x.a % 2 == 0 ? x.b : x.c; },
       .examples = {example({i32}, {-9, -2, 5}, -2), example({i32}, {9, -2, 5}, 5), example({i32}, {3, -2, 5}, 3)}},
  };
}

}  // namespace gauntlet::builtins_int
