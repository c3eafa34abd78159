#include "expr/source.h"

#include <cctype>

#include "base/text.h"

namespace gauntlet {
namespace {

// The lowest int and the lowest long have no literal: their negation is out of range.
std::string scalar_text(Scalar scalar, Wide value) {
  if (bits_of(scalar) < 32) {
    return formatted("({}){}", name_of(scalar), value);
  }
  const std::string suffix = std::string(is_signed(scalar) ? "" : "U") + (bits_of(scalar) == 64 ? "L" : "");
  return value < 0 && value == lowest(scalar) ? formatted("{}{} - 1", value + 1, suffix)
                                              : formatted("{}{}", value, suffix);
}

bool continues_name(char letter) { return std::isalnum(letter) != 0 || letter == '_' || letter == '.'; }

}  // namespace

std::string operand_name(size_t operand) { return {static_cast<char>('a' + operand)}; }

std::string literal_text(Type type, std::span<const Wide> lanes) {
  const bool is_splat = std::ranges::count(lanes, lanes.front()) == std::ssize(lanes);
  std::vector<std::string> texts;
  for (const Wide value : lanes.first(is_splat ? 1 : lanes.size())) {
    texts.push_back(scalar_text(type.element, value));
  }
  return type.is_vector() ? formatted("(({})({}))", type.name(), join(texts, ", ")) : formatted("({})", texts.front());
}

std::string literal_text(Type type, Wide value) { return literal_text(type, std::span(&value, 1)); }

std::string converted_text(Type to, std::string_view expression) {
  return to.is_vector() ? formatted("convert_{}({})", to.name(), expression)
                        : formatted("(({})({}))", to.name(), expression);
}

std::string render(const Text& text, const Overload& overload, const std::array<std::string, kMaxOperands>& operands) {
  const Type type = overload.type;
  const std::string typed = expand(text(type), {{"T", type.name()},
                                                {"E", std::string(name_of(type.element))},
                                                {"N", type.width_suffix()},
                                                {"BITS", std::to_string(bits_of(type.element))},
                                                {"U", unsigned_twin(type).name()},
                                                {"UE", std::string(name_of(unsigned_twin(type).element))},
                                                {"R", overload.result.name()}});
  std::string rendered;
  for (size_t at = 0; at < typed.size(); ++at) {
    const auto operand = static_cast<size_t>(typed[at] - 'a');
    const char next = typed[at + 1];
    const bool is_operand = operand < overload.arity && (at == 0 || !continues_name(typed[at - 1])) &&
                            (next == '.' || !continues_name(next));
    rendered += is_operand ? operands[operand] : std::string(1, typed[at]);
  }
  return rendered;
}

}  // namespace gauntlet
