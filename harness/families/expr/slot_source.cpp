#include "families/expr/slot_source.h"

#include "base/text.h"
#include "families/expr/source.h"
#include "kit/shapes.h"

namespace gauntlet {
namespace {

std::string id_source(const Overload& overload) {
  const Type type = overload.operands[0];
  const std::string scalar = formatted("({})(id & {})", name_of(type.element), id_mask(overload));
  Lanes numbers;
  for (int lane = 0; lane < type.width; ++lane) {
    numbers[lane] = from_integer(lane, type.element);
  }
  return type.is_vector() ? formatted("{} + {}", scalar, literal_text(type, std::span(numbers).first(type.width)))
                          : scalar;
}

std::string narrowing_source(const std::string& loaded, Type stored, Type type, KnownRange range) {
  if (stored != type) {
    return converted_text(type, loaded);
  }
  if (!range.with_sign) {
    return formatted("{} & {}", loaded, literal_text(type, low_mask(range.bits)));
  }
  return formatted("{0} << {1} >> {1}", loaded, literal_text(type, bits_of(type.element) - range.bits));
}

std::string argument_name(const Slot& slot, size_t operand) {
  return formatted("{}{}", operand_name(operand), slot.member);
}

std::string loaded_name(const Slot& slot, size_t operand) {
  return formatted("{}_{}", argument_name(slot, operand), slot.group->first_part);
}

std::string operand_source(const PlacedSlot& slot, size_t operand) {
  const CaseSpec& spec = slot.spec;
  if (contains(spec.from(Origin::argument), operand)) {
    return argument_name(slot, operand);
  }
  if (contains(spec.from(Origin::work_item), operand)) {
    return id_source(spec.overload);
  }
  if (slot.loads != Loads::own) {
    return loaded_name(slot, operand);
  }
  const std::string loaded = slot.input_places[operand].element(spec.situation.flow.trips != nullptr ? "at" : "id");
  return contains(spec.narrowed(), operand) ? narrowing_source(loaded, spec.stored_type(operand),
                                                               spec.overload.operands[operand], *spec.situation.range)
                                            : loaded;
}

std::string with_operands(const Text& text, const Slot& slot) {
  const Item literals = slot.literals();
  std::array<std::string, kMaxOperands> operands;
  for (size_t operand = 0; operand < slot.spec.overload.arity; ++operand) {
    const Type type = slot.spec.overload.operands[operand];
    operands[operand] = contains(slot.spec.from(Origin::literal), operand)
                            ? literal_text(type, std::span(literals[operand]).first(type.width))
                            : operand_name(operand);
  }
  return render(text, slot.spec.overload, operands);
}

std::string expression_of(const Slot& slot) {
  const std::string plain = with_operands(slot.spec.overload.operation->source, slot);
  return slot.plan.use != nullptr ? slot.plan.use->source(slot.spec.overload.result, plain) : plain;
}

std::string tile_name(const Slot& slot) { return formatted("tile{}_{}", slot.member, slot.part); }

// A pointer to global memory leads to the output, which is overwritten afterwards.
std::string pointer_source(const Slot& slot, const std::string& target) {
  const std::string_view space = slot.spec.overload.operation->pointer_space;
  const Type type = slot.output();
  return formatted("{}{}{}* const second = &{}; *second = {};", space == "generic" ? "" : space,
                   space == "generic" ? "" : " ", type.name(),
                   space == "local" ? tile_name(slot) + "[get_local_id(0)]" : target,
                   literal_text(type, from_integer(kFoldStart, type.element)));
}

}  // namespace

std::string local_array_of(const Slot& slot) {
  return slot.spec.overload.operation->pointer_space == "local"
             ? formatted("  local {} {}[{}];\n", slot.output().name(), tile_name(slot), kUsualGroup)
             : "";
}

std::vector<Parameter> parameters_of(const Slot& slot) {
  std::vector<Parameter> parameters;
  for (size_t operand = 0; operand < slot.spec.overload.arity; ++operand) {
    if (contains(slot.spec.from(Origin::argument), operand)) {
      parameters.push_back(value_parameter(slot.spec.overload.operands[operand].name(), argument_name(slot, operand)));
    }
  }
  return parameters;
}

std::string declarations_of(const PlacedSlot& slot) {
  std::string text;
  for (size_t operand = 0; !slot.is_plain && operand < slot.spec.overload.arity; ++operand) {
    if (!contains(slot.spec.from(Origin::literal), operand)) {
      text += formatted("  {} {};\n", slot.spec.overload.operands[operand].name(), operand_name(operand));
    }
  }
  return text;
}

std::string source_of(const PlacedSlot& slot, const std::string& target) {
  const CaseSpec& spec = slot.spec;
  const std::string_view indent = spec.situation.flow.trips != nullptr ? "      " : "    ";
  std::string group_loads;
  std::string statements;
  for (size_t operand = 0; operand < spec.overload.arity; ++operand) {
    if (contains(spec.from(Origin::literal), operand)) {
      continue;
    }
    const std::string type = formatted("const {} ", spec.overload.operands[operand].name());
    if (slot.loads == Loads::for_group) {
      group_loads +=
          formatted("  {}{} = {};\n", type, loaded_name(slot, operand), slot.input_places[operand].element("id"));
    }
    statements += formatted("{}{}{} = {};\n", indent, slot.is_plain ? type : "", operand_name(operand),
                            operand_source(slot, operand));
  }
  const Operation& row = *spec.overload.operation;
  const std::string setup = row.pointer_space.empty() ? with_operands(row.setup, slot) : pointer_source(slot, target);
  statements += setup.empty() ? "" : formatted("{}{}\n", indent, setup);
  const Type output = slot.output();
  return group_loads + expand(kernel_template(spec.situation.flow.slot_template),
                              {{"R", output.name()},
                               {"START", literal_text(output, from_integer(kFoldStart, output.element))},
                               {"FOLD", row.is_real() ? "=" : "^="},
                               {"ITEMS", std::to_string(slot.items)},
                               {"STATEMENTS", statements},
                               {"EXPRESSION", expression_of(slot)},
                               {"OUTPUT", target}});
}

std::string shown_expression(const Slot& slot) {
  return std::string(trimmed(with_operands(slot.spec.overload.operation->setup, slot) + ' ' + expression_of(slot)));
}

}  // namespace gauntlet
