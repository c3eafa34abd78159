#include "test_integer_ops/rows.h"

namespace gauntlet::integer_ops {
namespace {

const Signature kBinary{promoted, {same, same}};
const Signature kShift{promoted, {same, same}, {Values::any, Values::count}};

template <typename Number>
bool has_quotient(const LaneOf<Number>& x) {
  return x.b != 0 && (x.b != -1 || x.a != static_cast<Number>(lowest(x.result.element)));
}

// Division through a reciprocal goes wrong just under a multiple of the divisor.
Wide multiple_of_divisor(const Lane& x) { return x.b == 0 ? 0 : x.a / x.b * x.b; }

// A scalar shifts at its promoted size.
int shift_count(const auto& x) { return static_cast<int>(x.b & (bits_of(x.result.element) - 1)); }

}  // namespace

Operations arithmetic_rows() {
  return {
      {.name = "add",
       .rule = {"operators-arithmetic", "a + b is exact, and wraps if unsigned. Scalars narrower than int become int."},
       .source = "a + b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .reference = [](const auto& x) { return x.a + x.b; },
       .critical_a = [](const Lane& x) { return -x.b; },
       .examples = {example({u8}, {200, 100}, 300), example({u8, 2}, {200, 100}, 44), example({i32}, {-7, 2}, -5)}},
      {.name = "sub",
       .rule = {"operators-arithmetic", "a - b is exact, and wraps if unsigned. Scalars narrower than int become int."},
       .source = "a - b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .reference = [](const auto& x) { return x.a - x.b; },
       .examples = {example({u8}, {1, 2}, -1), example({u8, 4}, {1, 2}, 255), example({u64}, {0, 1}, UINT64_MAX)}},
      {.name = "mul",
       .rule = {"operators-arithmetic", "a * b is exact, and wraps if unsigned. Scalars narrower than int become int."},
       .source = "a * b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .wants_many_literals = true,
       .reference = [](const auto& x) { return product(x.a, x.b); },
       .critical_a = [](const Lane& x) { return x.b == 0 ? 0 : highest(x.result.element) / x.b; },
       .examples = {example({i8}, {-128, -128}, 16384), example({u64}, {UINT64_MAX, UINT64_MAX}, 1)}},
      {.name = "div",
       .rule = {"operators-arithmetic", "a / b truncates towards zero."},
       .source = "a / b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .hinders_vectorising = true,
       .wants_many_literals = true,
       .domain = [](const auto& x) { return has_quotient(x) ? Domain::defined : Domain::unspecified; },
       .reference = [](const auto& x) { return x.a / x.b; },
       .critical_a = multiple_of_divisor,
       .examples = {example({i8, 2}, {-7, 2}, -3), example({i8}, {-128, -1}, 128)}},
      {.name = "rem",
       .rule = {"operators-arithmetic", "a % b has the sign of a, as in C99."},
       .source = "a % b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .hinders_vectorising = true,
       .wants_many_literals = true,
       .domain = [](const auto& x) { return has_quotient(x) ? Domain::defined : Domain::unstated; },
       .reference = [](const auto& x) { return x.a % x.b; },
       .critical_a = multiple_of_divisor,
       .examples = {example({i32}, {-7, 2}, -1), example({i32}, {7, -2}, 1)}},
      {.name = "and",
       .rule = {"operators-bitwise", "a & b has the bits that both have."},
       .source = "a & b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .reference = [](const auto& x) { return x.a & x.b; },
       .examples = {example({i8}, {-4, 0x37}, 0x34)}},
      {.name = "or",
       .rule = {"operators-bitwise", "a | b has the bits that either has."},
       .source = "a | b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .reference = [](const auto& x) { return x.a | x.b; },
       .examples = {example({i8}, {-128, 3}, -125), example({u8}, {6, 3}, 7)}},
      {.name = "xor",
       .rule = {"operators-bitwise", "a ^ b has the bits that just one has."},
       .source = "a ^ b",
       .signature = kBinary,
       .forms = kEitherScalar,
       .reference = [](const auto& x) { return x.a ^ x.b; },
       .examples = {example({i16}, {-1, 5}, -6)}},
      {.name = "shl",
       .rule = {"operators-shift",
                "a << b shifts by b modulo the size of a, after promotion if a is a scalar, and fills with zeros."},
       .source = "a << b",
       .signature = kShift,
       .forms = {kSameWidth, kVectorScalar},
       .wants_many_literals = true,
       .reference = [](const auto& x) { return x.wrap(x.a << shift_count(x)); },
       .examples = {example({u8}, {1, 9}, 512), example({u8, 2}, {1, 9}, 2), example({i32}, {3, -1}, INT32_MIN)}},
      {.name = "shr",
       .rule = {"operators-shift",
                "a >> b shifts by b modulo the size of a, after promotion if a is a scalar, and fills with the sign."},
       .source = "a >> b",
       .signature = kShift,
       .forms = {kSameWidth, kVectorScalar},
       .wants_many_literals = true,
       .reference = [](const auto& x) { return x.a >> shift_count(x); },
       .examples = {example({i8}, {-128, 9}, -1), example({i8, 4}, {-128, 9}, -64), example({u64}, {8, 65}, 4)}},
  };
}

}  // namespace gauntlet::integer_ops
