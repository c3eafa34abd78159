#include "model/kernel_text.h"

#include "base/text.h"

namespace gauntlet {

std::string Parameter::text() const {
  return space.empty()
             ? formatted("{} {}", type, name)
             : formatted("{} {}{}* {}{}", space, is_const ? "const " : "", type, is_restrict ? "restrict " : "", name);
}

std::string KernelText::parameter_list() const {
  std::string list;
  for (const Parameter& parameter : parameters) {
    list += (list.empty() ? "" : ", ") + parameter.text();
  }
  return list;
}

std::string KernelText::text() const {
  return formatted("{}kernel void {}({}) {{\n{}}}\n{}", before, name, parameter_list(), body, after);
}

}  // namespace gauntlet
