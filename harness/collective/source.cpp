#include "collective/source.h"

#include "base/template.h"
#include "base/text.h"

namespace gauntlet::collective {
namespace {

constexpr size_t kLongestLocalArray = 256;

std::string part(std::string_view name, const Substitutions& values) {
  return std::string(trimmed(expand(kernel_template(formatted("collective/{}.cl", name)), values)));
}

std::string parameters(const Recipe& recipe) {
  const std::string type = recipe.type.name();
  std::string text = recipe.row.scope == Scope::sub_group ? ", global uint* fenced_mapping" : "";
  if (recipe.row.memory != Memory::none) {
    text += formatted(", global {}* all_far, uint far_stride", type);
  }
  return recipe.row.memory == Memory::local_argument ? text + formatted(", local {}* near", type) : text;
}

std::string set_up(const Recipe& recipe, const Substitutions& values, const Capabilities& caps) {
  std::vector<std::string> lines;
  if (recipe.row.memory == Memory::local_array) {
    lines.push_back(formatted("local T near[{}];", local_array_length(recipe, caps)));
  }
  if (recipe.row.memory != Memory::none) {
    lines.emplace_back("global T* const far = all_far + group * far_stride;");
  }
  if (recipe.row.scope == Scope::sub_group) {
    lines.push_back(part("record_mapping", values));
  }
  return join(lines, "\n  ");
}

}  // namespace

size_t local_array_length(const Recipe& recipe, const Capabilities& caps) {
  return std::clamp<size_t>(caps.facts.local_bytes / 2 / recipe.type.bytes(), 1, kLongestLocalArray);
}

std::string kernel_source(const Recipe& recipe, const std::string& name, const Capabilities& caps) {
  const Situation& situation = recipe.situation;
  const bool has_memory = recipe.row.memory != Memory::none;
  Substitutions values{
      {"NAME", name},
      {"T", recipe.type.name()},
      {"R", recipe.result().name()},
      {"GUARD", std::to_string(kGuardBytes)},
      {"SCOPE", recipe.row.scope == Scope::sub_group ? "sub_group" : "work_group"},
      {"CALL", recipe.row.source},
      // Nothing promises that items come together again after a branch, and a non-uniform function does not wait.
      {"REJOIN", recipe.row.sees_active_items ? "sub_group_barrier(CLK_LOCAL_MEM_FENCE);\n  " : ""},
      {"MAX_SIZE_SUFFIX", std::string(kMaxSizeSuffix)},
      {"CONTROL_INDEX", situation.spread == Spread::group ? "group" : "item"},
      {"PARAMETERS", parameters(recipe)},
      {"MEMORY_PARAMETERS", has_memory ? formatted(", local {0}* near, global {0}* far", recipe.type.name()) : ""},
      {"MEMORY", has_memory ? ", near, far" : ""},
  };
  values["LOCALS"] = part("locals", values);
  values["SET_UP"] = set_up(recipe, values, caps);
  values["BODY"] = part(situation.body, values);
  return (situation.has_function ? part("function", values) + "\n" : "") + part("kernel", values) + "\n" +
         (recipe.row.least_max_size > 1 ? part("max_size", values) + "\n" : "");
}

}  // namespace gauntlet::collective
