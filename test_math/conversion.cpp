#include "base/text.h"
#include "test_math/rows.h"

// Conversions, casts and reinterpretations with a floating type on either side.
namespace gauntlet::math {
namespace {

constexpr Rule kToFloatingRule{"explicit-conversions",
                               "A conversion is correctly rounded, in the named mode or else to nearest even."};
constexpr Rule kToIntegerRule{"explicit-conversions",
                              "A conversion to an integer rounds in the named mode, or else toward zero. With _sat it "
                              "clamps, and NaN is converted to zero."};
constexpr Rule kBitsRule{"reinterpreting-types-using-as_type-and-as_typen", "as_T keeps the bits of each lane."};

// There are some 400 pairs of types and modes.
constexpr size_t kConversionThinning = 8;

constexpr auto kOperand = [](const auto& x) { return x.a; };

Operation to_floating(Scalar target, Scalars sources, const RoundingMode& mode) {
  return {.name = formatted("convert_{}", name_of(target)),
          .variant = std::string(mode.name),
          .rule = kToFloatingRule,
          .source = formatted("convert_${{R}}{}(a)", mode.suffix()),
          .types = std::move(sources),
          .signature = {with_element(target), {same}, {Values::rounded}},
          .is_minor = !mode.name.empty(),
          .thinning = kConversionThinning,
          .real = {.exact = kOperand, .rounding = mode.rounding}};
}

// Those of release 0.4 keep their inputs, and have twins with harder ones.
void add_from_ints_to_float(const RoundingMode& mode, Operations& rows) {
  Operation row = to_floating(f32, {i32, u32}, mode);
  rows.push_back(row);
  rows.back().variant = mode.name.empty() ? "ties" : formatted("{}_ties", mode.name);
  rows.back().is_minor = true;
  rows.back().real.exact = [](const Reals& x) { return x.a; };  // One sweep is enough.
  row.since = kFirstRows;
  row.signature.values.clear();
  row.is_minor = false;
  row.thinning = 1;
  rows.push_back(row);
}

Operation to_integer(Scalar target, bool saturates, const RoundingMode& mode) {
  const std::string_view saturation = saturates ? "_sat" : "";
  const Rounding rounding = mode.rounding.value_or(Rounding::toward_zero);
  const auto least = static_cast<double>(lowest(target));
  const auto past_most = static_cast<double>(highest(target) + 1);
  Operation row{.name = formatted("convert_{}{}", name_of(target), saturation),
                .variant = std::string(mode.name),
                .rule = kToIntegerRule,
                .source = formatted("convert_${{R}}{}{}(a)", saturation, mode.suffix()),
                .signature = {with_element(target), {same}, {Values::rounded}},
                .is_minor = !mode.name.empty(),
                .thinning = kConversionThinning,
                .real = {.exact = [=]<typename Operands>(const Operands& x) {
                  using Number = std::remove_const_t<decltype(x.a)>;
                  const Number value = whole_number(x.a, rounding);
                  return isnan(value)         ? Number(0)
                         : value < least      ? Number(least)
                         : value >= past_most ? Number(past_most) - 1.0
                                              : value;
                }}};
  if (!saturates) {
    row.real.is_defined = [=](double a, double, double) { return a >= least && a < past_most && a <= past_most - 1; };
  }
  return row;
}

Operation cast_of(Operation row) {
  row.name.replace(0, std::size("convert") - 1, "cast");
  row.source = "(${R})a";
  row.widths = {1};
  return row;
}

Operation as_bits(Scalar source, Scalar target) {
  return {.name = formatted("as_{}", name_of(target)),
          .rule = kBitsRule,
          .source = "as_${R}(a)",
          .types = {source},
          .signature = {with_element(target), {same}},
          .thinning = kConversionThinning,
          .real = {.exact = [=](const Reals& x) {
            if (is_floating(target)) {
              return Real(x.lane.a, target);
            }
            const Real bits(wrapped(isnan(x.a) ? x.lane.a : x.a.bits(source), target), target);
            return isnan(x.a) ? x.open(bits) : bits;
          }}};
}

}  // namespace

Operations conversion_rows() {
  Operations rows;
  Scalars all = kIntegers;
  all.insert(all.end(), kFloats.begin(), kFloats.end());
  for (const Scalar target : kFloats) {
    for (const RoundingMode& mode : kRoundingModes) {
      rows.push_back(to_floating(target, all, mode));
      if (target == f32) {
        std::erase_if(rows.back().types, [](Scalar source) { return source == i32 || source == u32; });
        add_from_ints_to_float(mode, rows);
      }
    }
    rows.push_back(cast_of(to_floating(target, all, {})));
    for (const bool with_sign : {true, false}) {
      const Scalar integer = integer_of(bits_of(target), with_sign);
      rows.insert(rows.end(), {as_bits(target, integer), as_bits(integer, target)});
    }
  }
  for (const Scalar target : kIntegers) {
    for (const RoundingMode& mode : kRoundingModes) {
      rows.insert(rows.end(), {to_integer(target, false, mode), to_integer(target, true, mode)});
    }
    rows.push_back(cast_of(to_integer(target, false, {})));
  }
  rows.push_back({.name = "splat",
                  .rule = {"explicit-casts", "A scalar cast to a vector type fills every lane."},
                  .source = "(${T})a",
                  .widths = kVectorWidths,
                  .signature = {same, {element_of}},
                  .real = {kOperand}});
  return rows;
}

}  // namespace gauntlet::math
