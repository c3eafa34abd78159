#include "families/memory/source.h"

#include "base/template.h"
#include "base/text.h"
#include "kit/kernel_builder.h"

namespace gauntlet::memory {
namespace {

using Lines = std::vector<std::string>;

// A kernel, and the parts of its body.
struct Draft : KernelText {
  Lines declarations;
  Lines slots;
  Lines after_barrier;
};

// What goes round a row's source.
struct Frame {
  Lines before;
  Lines after;
};

std::string indented(const Lines& lines, size_t depth) {
  const std::string margin(depth, ' ');
  std::string text;
  for (const std::string& line : split(join(lines, "\n"), '\n')) {
    text += line.empty() ? "" : formatted("\n{}{}", margin, line);
  }
  return text;
}

std::string initialiser(const Array& array, const Bytes& contents) {
  const Scalar element = array.type.element;
  const std::string as_bits = bits_type(array.type).name();
  Lines elements;
  for (size_t index = 0; index < array.count; ++index) {
    Lines lanes;
    for (int lane = 0; lane < array.type.width; ++lane) {
      lanes.push_back(hex_text(load_lane(contents, element, index * array.type.stored_lanes() + lane), element));
    }
    elements.push_back(formatted("as_{}(({})({}))", array.type.name(), as_bits, join(lanes, ", ")));
  }
  return formatted("const {} {}[] = {{{}}};", array.type.name(), array.name, join(elements, ", "));
}

// How many elements a work-item has in local or private memory.
size_t cells_of(const Array& array) { return array.record ? array.bytes() / array.record->bytes : array.units(); }

// The words that the templates in memory/array/ are written in. A buffer holds UNITs, and other memory CELLs.
Substitutions words_for(const Array& array, const std::string& kernel, size_t member) {
  // Only bytes may alias memory that is used as another type, or reach the padding of a 3-vector.
  const bool is_moved_whole = array.unit.element == array.type.element && array.unit.width != 3;
  const Type piece = is_moved_whole ? array.unit : Type{Scalar::u8};
  const std::string record = formatted("{}_record{}", kernel, member);
  const bool has_guard = array.role != Role::input && array.placement != Placement::sub_buffer;
  const std::string buffer = formatted("{}_{}", array.name, member);
  const std::string start = has_guard ? formatted("{} + {}", buffer, guard_elements(array.unit)) : buffer;
  return {{"NAME", std::string(array.name)},
          {"T", array.record ? record : array.type.name()},
          {"CONST", array.role == Role::input ? "const " : ""},
          {"UNIT", array.unit.name()},
          {"UNITS", std::to_string(array.units())},
          {"CELL", array.record ? record : array.unit.name()},
          {"CELLS", std::to_string(cells_of(array))},
          {"PIECE", piece.name()},
          {"PIECES", std::to_string(array.bytes() / piece.bytes())},
          {"BUFFER", buffer},
          {"START", start},
          {"SPACE", std::string(qualifier_of(array.space))},
          {"HOME", array.space == Space::constant ? "constant" : "global"},
          {"OWNER", array.scope == Scope::item    ? "i"
                    : array.scope == Scope::group ? "first"
                                                  : "0"},
          {"LOCAL_OWNER", array.scope == Scope::item ? "lid" : "0"}};
}

std::string_view opening_of(const Array& array) {
  switch (array.space) {
    case Space::local:
    case Space::local_declared:
      return array.role == Role::scratch ? "memory/array/scratch.cl" : "memory/array/local.cl";
    case Space::per_item:
      return "memory/array/private.cl";
    case Space::generic:
      return "memory/array/generic.cl";
    default:
      return "memory/array/buffer.cl";
  }
}

void add_array(Draft& kernel, Frame& frame, const Array& array, size_t member, size_t largest_group) {
  const Substitutions words = words_for(array, kernel.name, member);
  if (array.record) {
    kernel.before += formatted("typedef {} {};\n", array.record->definition, words.at("T"));
  }
  if (has_buffer(array)) {
    const std::string_view home = array.space == Space::constant ? "constant" : "global";
    kernel.parameters.push_back(array.role == Role::input ? input_parameter(words.at("UNIT"), words.at("BUFFER"), home)
                                                          : output_parameter(words.at("UNIT"), words.at("BUFFER")));
  }
  if (has_local_argument(array)) {
    kernel.parameters.push_back(local_parameter(words.at("CELL"), "local_" + words.at("BUFFER")));
  }
  if (array.space == Space::local_declared) {
    kernel.declarations.push_back(expand("local ${CELL} local_${BUFFER}", words) +
                                  formatted("[{}];", largest_group * cells_of(array)));
  }
  frame.before.push_back(expand(kernel_template(opening_of(array)), words));
  if (array.space == Space::global || array.space == Space::constant || array.role == Role::scratch) {
    return;
  }
  frame.before.push_back(expand(kernel_template("memory/array/fill.cl"), words));
  if (array.scope == Scope::group) {
    frame.before.emplace_back(kBarrier);
  }
  if (array.role == Role::output) {
    frame.after.push_back(expand(kernel_template("memory/array/drain.cl"), words));
  }
}

void add_choices(Draft& kernel, Frame& frame, const Slot& slot) {
  const std::vector<Choice>& choices = slot.row().choices;
  if (has_choice_buffer(slot.row())) {
    kernel.parameters.push_back(input_parameter("uint", formatted("choices_{}", slot.member())));
  }
  for (size_t index = 0; index < choices.size(); ++index) {
    const std::string loaded = formatted("choices_{}[i * {} + {}]", slot.member(), choices.size(), index);
    const Choice& choice = choices[index];
    frame.before.push_back(formatted("const uint {} = {};", choice.name, choice.text.empty() ? loaded : choice.text));
  }
}

void add_slot(Draft& kernel, const Slot& slot, size_t largest_group) {
  Frame frame;
  for (size_t index = 0; index < slot.arrays().size(); ++index) {
    const Array& array = slot.arrays()[index];
    if (array.space == Space::literal) {
      frame.before.push_back(initialiser(array, slot.contents(index, {0, 1, 1})));
    } else {
      add_array(kernel, frame, array, slot.member(), largest_group);
    }
  }
  add_choices(kernel, frame, slot);
  const auto framed = [&](const std::string& body) {
    return formatted("{{{}{}{}\n}}", indented(frame.before, 2), indented({body}, 2), indented(frame.after, 2));
  };
  kernel.slots.push_back(framed(slot.body()));
  if (!slot.row().after_barrier.empty()) {
    kernel.after_barrier.push_back(framed(std::string(slot.row().after_barrier)));
  }
}

}  // namespace

KernelText kernel_source(const std::string& name, std::span<const Slot> slots, size_t largest_group) {
  Draft kernel{{.name = name}};
  for (const Slot& slot : slots) {
    add_slot(kernel, slot, largest_group);
  }
  if (!kernel.after_barrier.empty()) {
    kernel.slots.emplace_back(kBarrier);
    std::ranges::move(kernel.after_barrier, std::back_inserter(kernel.slots));
  }
  const bool is_line = slots.front().row().workload.group[1] == 1;
  kernel.declarations.emplace_back(kernel_template(is_line ? "memory/line_ids.cl" : "memory/box_ids.cl"));
  kernel.body = (indented(kernel.declarations, 2) + indented(kernel.slots, 2)).substr(1) + '\n';
  return kernel;
}

}  // namespace gauntlet::memory
