#include "families/atomic/layout.h"

#include "base/text.h"

namespace gauntlet::atomic {

std::string filled(std::string_view name, const Substitutions& values) {
  return expand(kernel_template(formatted("atomic/{}.cl", name)), values);
}

std::string as_body(std::string_view statements) {
  std::string body;
  size_t depth = 1;
  for (const std::string& untrimmed : split(statements, '\n')) {
    if (const std::string_view line = trimmed(untrimmed); !line.empty()) {
      depth -= line.starts_with('}') ? 1 : 0;
      body.append(2 * depth, ' ').append(line).append("\n");
      depth += line.ends_with('{') ? 1 : 0;
    }
  }
  return body;
}

std::string local_objects(std::string_view name, std::string_view value_type, std::string_view object_type,
                          size_t count) {
  return formatted("local union {{ {1} values[{3}]; {2} objects[{3}]; }} {0};\n", name, value_type, object_type, count);
}

}  // namespace gauntlet::atomic
