#include "families/expr/source.h"

#include <cctype>

#include "base/text.h"

namespace gauntlet {
namespace {

bool continues_name(char letter) { return std::isalnum(letter) != 0 || letter == '_' || letter == '.'; }

std::string conversion_to(Type type) {
  return type.is_vector() ? "convert_" + type.name() : formatted("({})", type.name());
}

Substitutions placeholders(const Overload& overload) {
  const Type type = overload.type;
  const Type element = element_of(type);
  Substitutions values{{"T", type.name()},
                       {"E", element.name()},
                       {"U", unsigned_twin(type).name()},
                       {"R", overload.result.name()},
                       {"TO_T", conversion_to(type)},
                       {"BITS", std::to_string(bits_of(type.element))}};
  if (!is_floating(type.element)) {
    values.insert(
        {{"MIN", literal_text(element, lowest(type.element))}, {"MAX", literal_text(element, highest(type.element))}});
  }
  if (bits_of(type.element) < 64) {
    values.insert({{"W", twice_as_wide(type).name()},
                   {"WE", twice_as_wide(element).name()},
                   {"TO_W", conversion_to(twice_as_wide(type))}});
  }
  return values;
}

}  // namespace

std::string operand_name(size_t operand) { return {static_cast<char>('a' + operand)}; }

std::string converted_text(Type to, std::string_view expression) {
  return formatted("{}({})", conversion_to(to), expression);
}

std::string render(const Text& text, const Overload& overload, const std::array<std::string, kMaxOperands>& operands) {
  const std::string typed = expand(text(overload.type), placeholders(overload));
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
