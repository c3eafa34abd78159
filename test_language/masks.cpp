// What a comparison lets a compiler conclude. These chains have operands that those of chain.cpp lack.
#include "base/text.h"
#include "kit/numbers.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kLaneRule{"operators", "A scalar beside a vector is widened to it, and each lane has its own result."};
constexpr Rule kChoiceRule{"the-opencl-c-programming-language",
                           "The result is the literal that was chosen, and a zero keeps its sign."};

// A lane that is 0 says nothing of the other lanes. chain_and/int2/eq.a.lane is (v == 0) & v.s1.
void write_lane(Writer& w, Type type, std::string_view first, std::string_view last) {
  const Node vector = w.declare(w.input(type));
  const Node mask = first == "logical_not" ? w.op(first, {vector}) : w.op(first, vector, 0);
  w.store(w.op(last, {mask, part(vector, type.width - 1)}));
}

struct NamedNumber {
  std::string_view name;
  double value;
};

// Integers lack the last one.
constexpr auto kChoices =
    std::to_array<NamedNumber>({{"zero", 0}, {"one", 1}, {"minus_one", -1}, {"two", 2}, {"minus_zero", -0.0}});

// Compilers turn such a choice into arithmetic on its condition. chain_choice/int/lt.one.zero is 1 if x < y, or else 0.
void write_choice(Writer& w, Type type, std::string_view test, const NamedNumber& yes, const NamedNumber& no) {
  const auto number = [&](const NamedNumber& one) {
    return literal(type, is_floating(type.element) ? from_real(one.value, type.element)
                                                   : from_integer(static_cast<Wide>(one.value), type.element));
  };
  const Node condition = w.op(test, {w.input(type), w.input(type)});
  const Node result = w.declare(number(no));
  w.branch(condition, [&] { w.assign(result, number(yes)); });
  w.store(result);
}

}  // namespace

Recipes lane_recipes() {
  constexpr std::array<std::pair<std::string_view, size_t>, 8> kLastAndPeriods{{{"chain_and", 1},
                                                                                {"chain_or", 1},
                                                                                {"chain_xor", 8},
                                                                                {"chain_add", 8},
                                                                                {"chain_sub", 8},
                                                                                {"chain_mul", 8},
                                                                                {"chain_min", 8},
                                                                                {"chain_max", 8}}};
  Recipes recipes;
  for (const auto& [test, period] : kLastAndPeriods) {
    const std::string_view last = test.substr(test.find('_') + 1);
    for (const std::string_view first : {"logical_not", "eq", "ne", "lt", "ge", "gt", "le"}) {
      for (const Scalar element : {Scalar::i8, Scalar::i16, Scalar::i32, Scalar::i64}) {
        for (const Type type : {Type{element, 2}, {element, 4}}) {
          recipes.push_back({sampled_case(test, kLaneRule, type, formatted("{}.a.lane", first),
                                          type.width == 2 ? period : 0, kSecondRelease),
                             [=](Writer& w) { write_lane(w, type, first, last); }});
        }
      }
    }
  }
  return recipes;
}

Recipes choice_recipes(std::span<const Type> types) {
  Recipes recipes;
  for (const Type type : types) {
    const auto numbers = std::span(kChoices).first(kChoices.size() - (is_floating(type.element) ? 0 : 1));
    for (const std::string_view test : {"lt", "eq"}) {
      for (const NamedNumber& yes : numbers) {
        for (const NamedNumber& no : numbers) {
          if (&yes != &no) {
            recipes.push_back(
                {sampled_case("chain_choice", kChoiceRule, type, formatted("{}.{}.{}", test, yes.name, no.name),
                              type == types.front() && test == "lt" ? 1 : 8, kSecondRelease),
                 [=, &yes, &no](Writer& w) { write_choice(w, type, test, yes, no); }});
          }
        }
      }
    }
  }
  return recipes;
}

}  // namespace gauntlet::language
