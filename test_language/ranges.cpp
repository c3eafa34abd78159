// An operation that narrows a value's range, before all that a compiler would simplify if it knew that range.
// chain_range/int/or_lowest.literal starts with x | INT_MIN.
#include "base/text.h"
#include "kit/numbers.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kRangeRule{"operators", "Each operation gives its own exact result, whatever is known of its operand."};

struct Narrowing {
  std::string_view name;
  std::string_view test;
  Wide (*second)(Scalar) = nullptr;  // The literal, if the operation takes one.
  bool wraps = false;                // It is done in the unsigned type, where that is defined.
};

constexpr auto kNarrowings = std::to_array<Narrowing>({
    {"abs", "abs"},
    {"clz", "clz"},
    {"and_highest", "and", highest},
    {"or_lowest", "or", lowest},
    {"shr_all_but_one", "shr", [](Scalar element) -> Wide { return bits_of(element) - 1; }},
    {"min_zero", "min", [](Scalar) -> Wide { return 0; }},
    {"max_zero", "max", [](Scalar) -> Wide { return 0; }},
    {"rem_seven", "rem", [](Scalar) -> Wide { return 7; }},
    {"hadd_lowest", "hadd", lowest},
    {"rhadd_highest", "rhadd", highest},
    {"add_sat_lowest", "add_sat", lowest},
    {"sub_sat_lowest", "sub_sat", lowest},
    {"mul_hi_lowest", "mul_hi", lowest},
    // These would narrow it, but for the one value that wraps around.
    {"neg", "neg", nullptr, true},
    {"add_one", "add", [](Scalar) -> Wide { return 1; }, true},
});

// What is known of a range is mostly its sign, so these are signed.
constexpr auto kRangeTypes = std::to_array<Type>({kInt,
                                                  {Scalar::i32, 2},
                                                  {Scalar::i64},
                                                  {Scalar::i64, 2},
                                                  {Scalar::i16},
                                                  {Scalar::i16, 2},
                                                  {Scalar::i8},
                                                  {Scalar::i8, 4}});

void write_uses(Writer& w, const Node& value) {
  constexpr std::array<std::pair<std::string_view, int>, 6> kWithLiterals{
      {{"gt", 100}, {"lt", 0}, {"eq", 0}, {"shr", 1}, {"div", 4}, {"min", 5}}};
  for (const auto& [test, number] : kWithLiterals) {
    w.store(w.op(test, value, number));
  }
  for (const std::string_view test : {"convert_long", "convert_ulong_sat", "convert_char_sat", "abs"}) {
    w.store(w.op(test, {value}));
  }
}

// Where the operand's sign is known too, the operation may be simplified only after its uses have had their turn.
void write_range(Writer& w, Type type, const Narrowing& narrowing) {
  for (const bool has_known_sign : {false, true}) {
    const Node input = w.input(type);
    const Node operand = has_known_sign ? w.op_in_place("and", {input, literal(type, highest(type.element))}) : input;
    Nodes operands{w.converted(operand, integer_of(bits_of(type.element), !narrowing.wraps))};
    if (narrowing.second != nullptr) {
      operands.push_back(literal(operands.front().type.number, narrowing.second(type.element)));
    }
    write_uses(w, w.declare(w.converted(w.op(narrowing.test, std::move(operands)), type.element)));
  }
}

}  // namespace

Recipes range_recipes() {
  Recipes recipes;
  for (const Narrowing& narrowing : kNarrowings) {
    for (const Type type : kRangeTypes) {
      recipes.push_back({sampled_case("chain_range", kRangeRule, type, formatted("{}.literal", narrowing.name),
                                      type.element == Scalar::i32 ? 1 : 3, kSecondRelease),
                         [type, &narrowing](Writer& w) { write_range(w, type, narrowing); }});
    }
  }
  return recipes;
}

}  // namespace gauntlet::language
