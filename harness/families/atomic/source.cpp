#include "families/atomic/source.h"

#include "base/text.h"
#include "families/atomic/layout.h"
#include "kit/kernel_builder.h"
#include "kit/numbers.h"

namespace gauntlet::atomic {
namespace {

std::string object_type(const CaseSpec& spec) {
  return !spec.row.object_type.empty()
             ? std::string(spec.row.object_type)
             : formatted("{}{}", spec.row.dialect == Dialect::c11 ? "atomic_" : "", gauntlet::name_of(spec.type));
}

// Those of a row's source.
Substitutions call_values(const CaseSpec& spec, size_t member) {
  const std::string type = Type{spec.type}.name();
  const std::string_view expected_space = spec.row.expected_space;
  Substitutions values{{"T", type},
                       {"U", Type{spec.bits()}.name()},
                       {"MATCHES", formatted("as_{0}(r) == as_{0}(b)", Type{spec.bits()}.name())},
                       {"FUNCTION", spec.row.name},
                       {"EXPLICIT", spec.form.suffix()},
                       {"ORDER", spec.form.arguments()},
                       {"ORDERS", spec.form.comparing_arguments()},
                       {"EXPECTED_SPACE", std::string(expected_space)},
                       {"EXPECTED", expected_space == "global"  ? formatted("(global {}*)results + at", type)
                                    : expected_space == "local" ? formatted("slots{} + rank", member)
                                                                : "&r"}};
  values["FORMULA"] = expand(spec.row.effect.formula, values);
  return values;
}

// Where only a group shares an object, the table counts lanes from the group's first.
std::string address_text(const CaseSpec& spec, size_t member) {
  const Address address = spec.situation.address;
  const std::string lane = address == Address::scattered ? "calls[item].z"
                           : address == Address::uniform ? formatted("in{}[group].z", member)
                                                         : std::to_string(lane_of_object(0));
  const std::string far = formatted("(volatile global {}*)cells{}{}", object_type(spec), member,
                                    spec.reach() == Reach::device ? "" : formatted(" + group * {}", spec.group_lanes));
  const std::string near = formatted("near{}.objects", member);
  if (spec.space == Space::generic) {
    return formatted("(group % 2 == 1 ? (volatile {0}*){1} : (volatile {0}*)({2})) + {3}", object_type(spec), near, far,
                     lane);
  }
  return formatted("{} + {}", spec.space == Space::global ? far : near, lane);
}

std::string operand_text(const CaseSpec& spec, size_t member) {
  const std::string type = Type{spec.type}.name();
  switch (spec.situation.operand) {
    case Operand::uniform:
      return formatted("as_{}(in{}[group].x)", type, member);
    case Operand::literal:
      return literal_text({spec.type}, spec.situation.literal(spec.type));
    case Operand::single_bit:
      return formatted("as_{}(({})1 << calls[at].x)", type, Type{spec.bits()}.name());
    default:
      return formatted("as_{}(calls[at].x)", type);
  }
}

std::string keep_text(const CaseSpec& spec) {
  switch (spec.stores_results() ? spec.situation.use : Use::unused) {
    case Use::kept:
      return formatted("results[at] = as_{}(r);", Type{spec.bits()}.name());
    case Use::compared:
      return "results[at] = r == a;";
    case Use::bit_tested:
      return "results[at] = (r & a) != 0;";
    default:
      return "";
  }
}

// What kernels/atomic/hammer.cl has besides. Its floating operands are small whole numbers, so all sums are exact.
Substitutions hammer_values(const CaseSpec& spec) {
  const std::string type = Type{spec.type}.name();
  return {{"DRAWN", is_floating(spec.type) ? formatted("({})(int)(noise >> {}) + 1", type, bits_of(spec.type) - 8)
                                           : formatted("as_{}(noise)", type)},
          {"EXCHANGE", spec.row.dialect == Dialect::c11
                           ? formatted("atomic_exchange{}(p, b{})", spec.form.suffix(), spec.form.arguments())
                           : formatted("{}_xchg(p, b)", spec.row.dialect == Dialect::core ? "atomic" : "atom")}};
}

std::string case_text(const CaseSpec& spec, size_t member) {
  Substitutions values = call_values(spec, member);
  values["CALL"] = expand(spec.row.source, values);
  values["LOAD"] = formatted("a = {};\nb = as_{}(calls[at].y);", operand_text(spec, member), values["T"]);
  values["KEEP"] = keep_text(spec);
  values.merge(hammer_values(spec));
  values.merge(Substitutions{
      {"CELLS", formatted("cells{}", member)},
      {"IN", formatted("in{}", member)},
      {"LANES", std::to_string(spec.group_lanes)},
      {"POINTER", formatted("volatile {}{}*", spec.space == Space::generic ? "" : formatted("{} ", name_of(spec.space)),
                            object_type(spec))},
      {"ADDRESS", address_text(spec, member)},
      {"BODY", filled(spec.situation.body, values)}});
  return filled("case", values);
}

}  // namespace

KernelText kernel_source(std::span<const CaseSpec> members, const std::string& name, Fence fence) {
  KernelText kernel{.name = name};
  std::string set_up = filled("ids", {});
  Substitutions parts{{"LANES", std::to_string(members.front().group_lanes)}, {"COPY_IN", ""}, {"COPY_OUT", ""}};
  for (size_t member = 0; member < members.size(); ++member) {
    const CaseSpec& spec = members[member];
    const std::string bits = Type{spec.bits()}.name();
    const size_t guard = guard_elements({spec.type}, fence);
    kernel.parameters.push_back(output_parameter(bits, formatted("out{}", member)));
    kernel.parameters.push_back(input_parameter(bits + '4', formatted("in{}", member)));
    set_up += formatted("global {0}* const cells{1} = out{1}{2};\n", bits, member,
                        guard == 0 ? "" : formatted(" + {}", guard));
    if (spec.row.expected_space == "local") {
      set_up += formatted("local {} slots{}[{}];\n", Type{spec.type}.name(), member, kUsualGroup);
    }
    if (spec.space != Space::global) {
      const std::string_view condition = spec.space == Space::generic ? "if (group % 2 == 1) " : "";
      const std::string near = formatted("near{}.values[lane]", member);
      const std::string far = formatted("cells{}[group * {} + lane]", member, spec.group_lanes);
      set_up += local_objects(formatted("near{}", member), bits, object_type(spec), spec.group_lanes);
      parts["COPY_IN"] += formatted("{}{} = {};\n", condition, near, far);
      parts["COPY_OUT"] += formatted("{}{} = {};\n", condition, far, near);
    }
    parts["CASES"] += case_text(spec, member);
  }
  kernel.body = as_body(set_up + (parts["COPY_IN"].empty() ? parts["CASES"] : filled("in_local_memory", parts)));
  return kernel;
}

std::string call_text(const CaseSpec& spec) {
  const std::vector<std::string> lines = split(expand(spec.row.source, call_values(spec, 0)), '\n');
  const auto has_call = [&](const std::string& line) { return line.find(spec.row.name) != std::string::npos; };
  return std::string(trimmed(*std::ranges::find_if(lines, has_call)));
}

}  // namespace gauntlet::atomic
