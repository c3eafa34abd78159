#include "families/hunt/print.h"

#include <algorithm>

#include "base/template.h"
#include "base/text.h"
#include "families/expr/source.h"

namespace gauntlet::hunt {

namespace {

// The arms of branches and the bodies of loops that a statement is in, outermost first: each a node and its operand.
using Region = std::vector<std::pair<size_t, size_t>>;

// A value is computed in the innermost region that holds all of its users. Barriers stay outside.
std::vector<Region> regions_of(const Tree& tree) {
  std::vector<std::optional<Region>> found(tree.nodes.size());
  std::vector<Region> regions(tree.nodes.size());
  for (size_t index = tree.nodes.size(); index-- > 0;) {
    const Node& node = tree.nodes[index];
    regions[index] = node.is_stored || node.kind == Node::Kind::exchange ? Region{} : found[index].value();
    for (size_t operand = 0; operand < node.operands.size(); ++operand) {
      Region use = regions[index];
      if ((node.kind == Node::Kind::branch && operand > 0) || (node.kind == Node::Kind::loop && operand == 2)) {
        use.emplace_back(index, operand);
      }
      std::optional<Region>& common = found[node.operands[operand]];
      use.erase(common ? std::ranges::mismatch(use, *common).in1 : use.end(), use.end());
      common = use;
    }
  }
  return regions;
}

class Printer {
 public:
  explicit Printer(const Tree& tree) : tree_(tree), regions_(regions_of(tree)) {}

  // Each line comes after a newline, and is indented.
  std::string block(const Region& region) const {
    std::string text;
    for (size_t index = 0; index < tree_.nodes.size(); ++index) {
      if (const std::string lines = regions_[index] == region ? statements(index) : ""; !lines.empty()) {
        text += "\n  " + join(split(trimmed(lines), '\n'), "\n  ");
      }
    }
    return text;
  }

  std::string value(size_t index) const {
    const Node& node = tree_.nodes[index];
    return node.kind == Node::Kind::literal ? literal_text(node.type, node.values) : variable_name(index);
  }

 private:
  std::string statements(size_t index) const {
    const Node& node = tree_.nodes[index];
    const std::string declared = formatted("const {} {}", node.type.name(), value(index));
    switch (node.kind) {
      case Node::Kind::buffer:
        return formatted("{} = in{}[id];", declared, index);
      case Node::Kind::id:
        return formatted("{} = {} & {};", declared, node.detail == 1 ? "get_local_id(0)" : "id", kIdMask);
      case Node::Kind::operation:
        return operation(index);
      case Node::Kind::branch:
        return structure("branch", index, {{"FIRST", arm(index, 1)}, {"SECOND", arm(index, 2)}});
      case Node::Kind::loop:
        return structure("loop", index,
                         {{"START", value(tree_.nodes[node.operands[1]].operands[0])}, {"FIRST", arm(index, 2)}});
      case Node::Kind::array:
        return structure("array", index, {});
      case Node::Kind::record:
        return structure(
            "record", index,
            {{"T3", tree_.nodes[node.operands[3]].type.name()}, {"T4", tree_.nodes[node.operands[4]].type.name()}});
      case Node::Kind::exchange:
        return structure("exchange", index,
                         {{"GROUP", std::to_string(tree_.group)}, {"DETAIL", std::to_string(node.detail)}});
      default:
        return "";
    }
  }

  std::string operation(size_t index) const {
    const Node& node = tree_.nodes[index];
    std::array<std::string, kMaxOperands> operands;
    std::ranges::transform(node.operands, operands.begin(), [&](size_t operand) { return value(operand); });
    const std::string setup = render(node.overload->operation->setup, *node.overload, operands);
    const std::string expression = render(node.overload->operation->source, *node.overload, operands);
    return setup.empty()
               ? formatted("const {} {} = {};", node.type.name(), value(index), expression)
               : formatted("{0} {1};\n{{ {2} {1} = {3}; }}", node.type.name(), value(index), setup, expression);
  }

  std::string arm(size_t index, size_t operand) const {
    Region inner = regions_[index];
    inner.emplace_back(index, operand);
    return block(inner);
  }

  std::string structure(std::string_view name, size_t index, Substitutions words) const {
    constexpr std::string_view kDigits = "0123456";
    const Node& node = tree_.nodes[index];
    words.insert({{"T", node.type.name()}, {"V", value(index)}});
    for (size_t operand = 0; operand < node.operands.size(); ++operand) {
      words[kDigits.substr(operand, 1)] = value(node.operands[operand]);
    }
    return expand(kernel_template(formatted("hunt/{}.cl", name)), words);
  }

  const Tree& tree_;
  std::vector<Region> regions_;
};

}  // namespace

std::string variable_name(size_t node) { return formatted("v{}", node); }

KernelText kernel_source(const Tree& tree, const std::string& name, Fence fence) {
  const Printer printer(tree);
  KernelText kernel{.name = name, .body = "  const size_t id = get_global_id(0);" + printer.block({}) + '\n'};
  std::vector<Parameter> inputs;
  for (size_t index = 0; index < tree.nodes.size(); ++index) {
    const Node& node = tree.nodes[index];
    if (node.is_stored) {
      kernel.parameters.push_back(output_parameter(node.type.name(), formatted("out{}", index)));
      const std::string guard = fence == Fence::none ? "" : formatted("{} + ", guard_elements(node.type));
      kernel.body += formatted("  out{}[{}id] = {};\n", index, guard, printer.value(index));
    }
    if (node.kind == Node::Kind::buffer) {
      inputs.push_back(input_parameter(node.type.name(), formatted("in{}", index)));
    } else if (node.kind == Node::Kind::uniform) {
      inputs.push_back(value_parameter(node.type.name(), variable_name(index)));
    }
  }
  std::ranges::move(inputs, std::back_inserter(kernel.parameters));
  return kernel;
}

}  // namespace gauntlet::hunt
