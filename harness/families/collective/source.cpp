#include "families/collective/source.h"

#include "base/template.h"
#include "base/text.h"

namespace gauntlet::collective {
namespace {

constexpr size_t kLongestLocalArray = 256;

std::string part(std::string_view name, const Substitutions& values) {
  return std::string(trimmed(expand(kernel_template(formatted("collective/{}.cl", name)), values)));
}

std::vector<Parameter> parameters(const CaseSpec& spec) {
  const std::string type = spec.type.name();
  std::vector all{output_parameter(spec.result().name(), "fenced_out"), input_parameter(type, "in"),
                  input_parameter("uint", "arguments"), input_parameter("uint", "controls"),
                  output_parameter("uint", "fenced_side_values")};
  if (spec.row.scope == Scope::sub_group) {
    all.push_back(output_parameter("uint", "fenced_mapping"));
  }
  if (spec.row.memory != Memory::none) {
    all.insert(all.end(), {output_parameter(type, "all_far"), value_parameter("uint", "far_stride")});
  }
  if (spec.row.memory == Memory::local_argument) {
    all.push_back(local_parameter(type, "near"));
  }
  return all;
}

std::string set_up(const CaseSpec& spec, const Substitutions& values, const Capabilities& caps) {
  std::vector<std::string> lines;
  if (spec.row.memory == Memory::local_array) {
    lines.push_back(formatted("local T near[{}];", local_array_length(spec, caps)));
  }
  if (spec.row.memory != Memory::none) {
    lines.emplace_back("global T* const far = all_far + group * far_stride;");
  }
  if (spec.row.scope == Scope::sub_group) {
    lines.push_back(part("record_mapping", values));
  }
  return join(lines, "\n  ");
}

}  // namespace

size_t local_array_length(const CaseSpec& spec, const Capabilities& caps) {
  return std::clamp<size_t>(caps.facts.local_bytes / 2 / spec.type.bytes(), 1, kLongestLocalArray);
}

KernelText kernel_source(const CaseSpec& spec, const std::string& name, const Capabilities& caps) {
  const Situation& situation = spec.situation;
  const bool has_memory = spec.row.memory != Memory::none;
  Substitutions values{
      {"NAME", name},
      {"T", spec.type.name()},
      {"R", spec.result().name()},
      {"GUARD", std::to_string(kGuardBytes)},
      {"SCOPE", spec.row.scope == Scope::sub_group ? "sub_group" : "work_group"},
      {"CALL", spec.row.source},
      // Nothing promises that items come together again after a branch, and a non-uniform function does not wait.
      {"REJOIN", spec.row.sub_group.sees_active_items ? "sub_group_barrier(CLK_LOCAL_MEM_FENCE);\n  " : ""},
      {"MAX_SIZE_SUFFIX", std::string(kMaxSizeSuffix)},
      {"CONTROL_INDEX", situation.spread == Spread::group ? "group" : "item"},
      {"MEMORY_PARAMETERS", has_memory ? formatted(", local {0}* near, global {0}* far", spec.type.name()) : ""},
      {"MEMORY", has_memory ? ", near, far" : ""},
  };
  values["LOCALS"] = part("locals", values);
  values["SET_UP"] = set_up(spec, values, caps);
  values["BODY"] = part(situation.body, values);
  return {.before = situation.has_function ? part("function", values) + "\n" : "",
          .name = name,
          .parameters = parameters(spec),
          .body = formatted("  {}\n", part("kernel", values)),
          .after = spec.row.sub_group.least_max_size > 1 ? part("max_size", values) + "\n" : ""};
}

}  // namespace gauntlet::collective
