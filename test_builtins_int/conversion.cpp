#include "base/text.h"
#include "test_builtins_int/rows.h"

namespace gauntlet::builtins_int {
namespace {

constexpr Rule kConvert{"explicit-conversions",
                        "convert_T keeps a value that fits, and wraps one into an unsigned type; _sat clamps it. A "
                        "rounding suffix changes nothing between integers."};
constexpr Rule kReinterpret{
    "reinterpreting-types-using-as_type-and-as_typen",
    "as_T keeps the bits of each lane, and from four lanes to three, those of the first three."};

Operation convert_to(Scalar target, bool saturates, const RoundingMode& mode) {
  const std::string_view saturation = saturates ? "_sat" : "";
  const Wide from_minus_one = is_signed(target) ? -1 : (saturates ? 0 : highest(target));
  return {.name = formatted("convert_{}{}", name_of(target), saturation),
          .variant = std::string(mode.name),
          .rule = kConvert,
          .source = formatted("convert_${{R}}{}{}(a)", saturation, mode.suffix()),
          .signature = {with_element(target), {same}},
          .is_minor = !mode.name.empty(),
          .reference = [=](const auto& x) { return saturates ? x.saturate(x.a) : x.a; },
          .examples = {example({i8}, {-1}, from_minus_one),
                       saturates ? example({u64}, {UINT64_MAX}, highest(target)) : example({u64}, {100}, 100)}};
}

// Any other change in the number of lanes is implementation-defined.
Operation reinterpret_as(Scalar target) {
  const Scalar other = other_sign({target}).element;
  return {.name = formatted("as_{}", name_of(target)),
          .rule = kReinterpret,
          .source = "as_${R}(a)",
          .types = {std::min(target, other), std::max(target, other)},
          .signature = {with_element(target), {same}},
          .reference = [](const auto& x) { return x.wrap(x.a); },
          .examples = {is_signed(target) ? example({other, 4}, {highest(other)}, -1)
                                         : example({other, 4}, {-1}, highest(target))}};
}

Operation four_to_three(Scalar target) {
  Operation row = reinterpret_as(target);
  row.variant = "to_3";
  row.widths = {4};
  row.signature.result = exactly({target, 3});
  row.is_minor = true;
  row.mixes_lanes = true;
  row.reference = [=](const Lane& x) { return wrapped(x.whole[0][x.index], target); };
  return row;
}

}  // namespace

Operations conversion_rows() {
  Operations rows;
  for (const Scalar target : kIntegers) {
    for (const bool saturates : {false, true}) {
      for (const RoundingMode& mode : kRoundingModes) {
        rows.push_back(convert_to(target, saturates, mode));
      }
    }
  }
  for (const Scalar target : kIntegers) {
    rows.insert(rows.end(), {reinterpret_as(target), four_to_three(target)});
  }
  return rows;
}

}  // namespace gauntlet::builtins_int
