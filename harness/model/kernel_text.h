#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

struct Parameter {
  std::string_view space;  // That it points into. Empty if it is no pointer.
  bool is_const = false;
  std::string type;
  std::string name;
  bool is_restrict = false;

  std::string text() const;
};

// The source of one kernel. Other names at file scope start with the kernel's, since programs are shared.
struct KernelText {
  std::string before;
  std::string name;
  std::vector<Parameter> parameters;
  std::string body;
  std::string after;

  std::string parameter_list() const;
  std::string text() const;
};

}  // namespace gauntlet
