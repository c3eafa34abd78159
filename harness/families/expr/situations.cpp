#include "families/expr/situations.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "families/expr/real_results.h"
#include "families/expr/source.h"
#include "kit/builds.h"

namespace gauntlet {
namespace {

// A device may keep a half in more digits until it is cast or stored.
std::string held(Type result, std::string_view expression) {
  return result.element == Scalar::f16 ? formatted("({})({})", result.name(), expression) : std::string(expression);
}

// With a pointer, the output is the object that it points to. Without a bound, a use would check nothing.
bool has_use(const Overload& overload) {
  return overload.operation->pointer_space.empty() && overload.operation->real.ulps.of_float != kUnbounded;
}

// With a single operand, "this one only" would repeat the situation that has all.
template <size_t Operand>
OperandMask only(size_t arity) {
  return arity > std::max<size_t>(Operand, 1) ? 1U << Operand : 0;
}
OperandMask first(size_t /*arity*/) { return kA; }
OperandMask last_two(size_t arity) { return arity > 2 ? 3U << (arity - 2) : 0; }

Use shifted_by(int (*count)(Scalar)) {
  return {[](const Overload& overload) { return has_use(overload) && !is_floating(overload.result.element); }, promoted,
          [=](Type result, std::string_view expression) {
            return formatted("({}) >> {}", expression, literal_text(Type{result.element}, count(result.element)));
          },
          [=](Wide result, const Lane& x) { return result >> count(x.result.element); }};
}

// The lowest value of the upper half of an integer type, or a floating 1.
Wide middle(Scalar scalar) {
  return is_floating(scalar) ? from_real(1, scalar) : (lowest(scalar) + highest(scalar) + 1) / 2;
}

const Use kComparedWithMiddle{
    has_use, truth_type,
    [](Type result, std::string_view expression) {
      return formatted("({}) >= {}", held(result, expression), literal_text(result, middle(result.element)));
    },
    [](Wide result, const Lane& x) {
      return x.truth(std::is_gteq(order_of(result, middle(x.result.element), x.result.element)));
    }};

const Use kComparedWithOperand{
    [](const Overload& overload) { return has_use(overload) && overload.operands[0] == overload.result; }, truth_type,
    [](Type result, std::string_view expression) { return formatted("({}) < a", held(result, expression)); },
    [](Wide result, const Lane& x) { return x.truth(std::is_lt(order_of(result, x.a, x.result.element))); }};

const Use kWidened{
    [](const Overload& overload) { return has_use(overload) && bits_of(overload.result.element) < 64; }, twice_as_wide,
    [](Type result, std::string_view expression) {
      return converted_text(twice_as_wide(result), held(result, expression));
    },
    [](Wide result, const Lane& x) {
      const Scalar narrow = x.result.element;
      return is_floating(narrow) ? from_real(real_value(result, narrow), twice_as_wide(x.result).element) : result;
    }};

// From 0 to 8. LLVM takes nearly three times as long over a loop whose count it can work out; the hunt has those.
size_t loop_trips(size_t id) { return static_cast<size_t>(std::ceil(std::sqrt(id % 64))); }

constexpr Rule kWrapRule{"operators-arithmetic",
                         "A signed result out of range is undefined or implementation-defined, as in C99. The Khronos "
                         "CTS expects it to wrap around."};
constexpr Rule kNoTrapRule{"operators-arithmetic",
                           "Dividing by zero, or with a quotient out of range, gives an unspecified value and does not "
                           "trap. Other work-items are not affected."};
constexpr Rule kOtherLanesRule{
    "operators-arithmetic",
    "Vectors are divided lane by lane, so a zero divisor in one lane is expected to leave the "
    "others right. That is not stated."};
constexpr Rule kUnstatedRule{"operators-arithmetic",
                             "Division does not trap on a zero divisor or on overflow. The same is not stated of the "
                             "remainder, but is expected of it."};

Situation built_with(const NamedBuild& named) {
  return {.name = named.name, .since = named.since, .build = named.build};
}

bool is_changed_by(FloatOption option, const Overload& overload) {
  const RealFunction& function = overload.operation->real;
  switch (option) {
    case FloatOption::correctly_rounded:
      return function.is_division && overload.type.element == Scalar::f32;
    case FloatOption::mad_enable:
      return function.has_mad;
    case FloatOption::unsafe_math:
    case FloatOption::fast_relaxed: {
      const FloatRules unsafe{.is_unsafe = true};
      const FloatRules without{.has_no_rules = true};
      return overload.operation->is_real() && has_rules(overload, {without, unsafe, without});
    }
    default:
      return overload.operation->is_real();
  }
}

Situation with_float_option(const NamedBuild& named) {
  const FloatOption option = named.build.float_option;
  Situation situation = built_with(named);
  situation.is_for = std::bind_front(is_changed_by, option);
  if (option == FloatOption::correctly_rounded) {
    situation.needs.features = {Feature::correctly_rounded_division};
  }
  situation.needs.language = option >= FloatOption::unsafe_math ? 200 : 100;
  return situation;
}

Situations make_situations() {
  Situations all{
      {.name = "", .amount = Amount::full},

      {.name = "wrap", .tolerated = Domain::wraps, .is_advisory = true, .rule = kWrapRule},
      {.name = "unspecified", .tolerated = Domain::unspecified, .spoils_vector = true, .rule = kNoTrapRule},
      {.name = "unspecified", .tolerated = Domain::unstated, .is_advisory = true, .rule = kUnstatedRule},

      {.name = "literal", .amount = Amount::few, .vector_period = 2, .origin = Origin::literal},
      {.name = "literal_a", .amount = Amount::shared, .origin = Origin::literal, .operands = only<0>},
      {.name = "literal_b",
       .amount = Amount::shared,
       .vector_period = 4,
       .origin = Origin::literal,
       .operands = only<1>},
      {.name = "literal_c", .amount = Amount::shared, .origin = Origin::literal, .operands = only<2>},
      {.name = "literal_d", .amount = Amount::shared, .origin = Origin::literal, .operands = only<3>},
      {.name = "literal_last_two", .amount = Amount::shared, .origin = Origin::literal, .operands = last_two},

      {.name = "masked_8", .range = {{8, false}}},
      {.name = "masked_16", .range = {{16, false}}},
      {.name = "masked_24", .range = {{24, false}}},
      {.name = "masked_32", .range = {{32, false}}},
      {.name = "extended_8", .range = {{8, true}}},
      {.name = "extended_16", .range = {{16, true}}},
      {.name = "extended_24", .range = {{24, true}}},
      {.name = "extended_32", .range = {{32, true}}},

      {.name = "shifted",
       .vector_period = 4,
       .uses = {shifted_by([](Scalar result) { return bits_of(result) - 1; }), shifted_by([](Scalar) { return 1; })}},
      {.name = "compared", .vector_period = 1, .uses = {kComparedWithMiddle, kComparedWithOperand}},
      {.name = "widened", .uses = {kWidened}},

      {.name = "uniform", .amount = Amount::few, .origin = Origin::argument},
      {.name = "uniform_b", .amount = Amount::few, .origin = Origin::argument, .operands = only<1>},
      {.name = "constant", .input_space = "constant"},
      {.name = "work_item_id", .origin = Origin::work_item, .operands = first},

      {.name = "branch", .flow = {"expr/branch.cl", [](size_t id) -> size_t { return id % 3 != 1 ? 1 : 0; }}},
      {.name = "loop", .flow = {"expr/loop.cl", loop_trips}},

      built_with(kOptDisable),
      built_with(kFromBinary),
      built_with(kLanguage11),
      built_with(kLanguage12),
      built_with(kLanguage20),
      built_with(kLanguage30),
      built_with(kLanguage31),

      {.name = "beside_unspecified", .tolerated = Domain::unspecified, .is_advisory = true, .rule = kOtherLanesRule},
      {.name = "initialiser",
       .amount = Amount::few,
       .vector_period = 2,
       .origin = Origin::literal,
       .literal_step = 4,
       .flow = {"expr/initialiser.cl"}},
      {.name = "all_values", .sweeping = Sweeping::all_values},
      {.name = "random_values", .sweeping = Sweeping::random_values},
      {.name = "all_values", .since = {0, 5}, .sweeping = Sweeping::all_reals},
  };
  std::ranges::transform(kFloatBuilds, std::back_inserter(all), with_float_option);
  return all;
}

}  // namespace

const Situations& situations() {
  static const Situations all = make_situations();
  return all;
}

OperandMask narrowed_operands(const Overload& overload, KnownRange range) {
  const Wide lowest = range.with_sign ? -power_of_two(range.bits - 1) : 0;
  OperandMask narrowed = 0;
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    const ValueSet& values = *overload.values[operand];
    if (!values.is_floating && range.bits < bits_of(overload.operands[operand].element) && values.holds(lowest) &&
        values.holds(lowest + low_mask(range.bits))) {
      narrowed |= 1U << operand;
    }
  }
  return narrowed;
}

bool applies(const Situation& situation, const Overload& overload, unsigned domains) {
  const auto use_applies = [&](const Use& use) { return use.applies(overload); };
  return (!situation.is_for || situation.is_for(overload)) &&
         (!overload.operation->is_constant || situation.name.empty()) &&
         (situation.tolerated == Domain::defined || (domains >> static_cast<int>(situation.tolerated) & 1) != 0) &&
         situation.operands(overload.arity) != 0 &&
         (situation.sweeping == Sweeping::none || situation.sweeping == sweeping_of(overload)) &&
         (!situation.range || narrowed_operands(overload, *situation.range) != 0) &&
         (situation.uses.empty() || std::ranges::any_of(situation.uses, use_applies)) &&
         can_build(situation.build, overload.operation->needs);
}

}  // namespace gauntlet
