#include "spirv/source.h"

#include <re2/re2.h>

#include <array>

#include "base/text.h"

namespace gauntlet::spirv {
namespace {

struct WorkItemFunction {
  std::string_view name;
  int past_third;  // What it returns there.
};

// In SPIR-V these are vectors of three. llvm-spirv indexes them unchecked, so a later dimension would be undefined.
constexpr std::array<WorkItemFunction, 8> kWorkItemFunctions{{
    {"get_global_size", 1},
    {"get_local_size", 1},
    {"get_enqueued_local_size", 1},
    {"get_num_groups", 1},
    {"get_global_id", 0},
    {"get_local_id", 0},
    {"get_group_id", 0},
    {"get_global_offset", 0},
}};

}  // namespace

std::string for_outside_compiler(std::string source, const Capabilities& caps) {
  std::string prelude = formatted("#define __OPENCL_VERSION__ {}\n{}", caps.api_version,
                                  caps.embedded ? "#define __EMBEDDED_PROFILE__ 1\n" : "");
  for (const auto& [name, past_third] : kWorkItemFunctions) {
    const int calls = RE2::GlobalReplace(&source, formatted(R"(\b{}\s*\()", name), formatted("checked_{}(", name));
    if (calls >
        RE2::GlobalReplace(&source, formatted(R"(\bchecked_{}\(([012]U?)\))", name), formatted(R"({}(\1))", name))) {
      prelude += formatted("size_t checked_{0}(uint d) {{ return d < 3 ? {0}(d) : {1}; }}\n", name, past_third);
    }
  }
  return prelude + "#line 1\n" + source;
}

}  // namespace gauntlet::spirv
