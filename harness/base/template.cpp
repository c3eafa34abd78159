#include "base/template.h"

#include <stdexcept>

#include "base/text.h"

namespace gauntlet {

std::string expand(std::string_view text, const Substitutions& values) {
  std::string expanded;
  for (size_t open = text.find("${"); open != std::string_view::npos; open = text.find("${")) {
    const size_t close = text.find('}', open);
    const std::string_view key = text.substr(open + 2, close - open - 2);
    const auto value = values.find(key);
    if (close == std::string_view::npos || value == values.end()) {
      throw std::logic_error(formatted("the template has no value for the placeholder '{}'", key));
    }
    expanded.append(text.substr(0, open)).append(value->second);
    text.remove_prefix(close + 1);
  }
  return expanded.append(text);
}

}  // namespace gauntlet
