#include "families/program/outline.h"

#include <set>

#include "families/program/nodes.h"

namespace gauntlet::program {
namespace {

// What a block does with the variables that it does not declare.
struct OuterUses {
  std::map<size_t, Node> variables;
  std::set<size_t> written;
  std::set<size_t> pointed_to;

  OuterUses(const Tree& tree, const Node& body) {
    std::set<size_t> own;
    for_each_node(body, [&](const Node& node) {
      if (node.kind == Kind::declare) {
        own.insert(node.index);
      } else if (node.kind == Kind::variable && tree.variables[node.index].home != Variable::Home::program) {
        variables.emplace(node.index, node);
      } else if (const Node* root =
                     node.kind == Kind::assign || node.kind == Kind::address ? root_of(node[0]) : nullptr) {
        (node.kind == Kind::assign ? written : pointed_to).insert(root->index);
      }
    });
    std::erase_if(variables, [&](const auto& entry) { return own.contains(entry.first); });
  }
};

}  // namespace

Node outlined(Tree& tree, Function function, const Qualify& qualify) {
  const OuterUses uses(tree, function.body);
  Node call{.kind = Kind::call, .type = function.result, .index = tree.functions.size()};
  std::map<size_t, Node> stand_ins;
  for (const auto& [index, variable] : uses.variables) {
    const bool is_shared = tree.variables[index].access.space != Space::of_item;
    const bool is_written = uses.written.contains(index);
    const bool is_pointed_to = uses.pointed_to.contains(index);
    const bool is_by_value = !variable.type.is_array() && !is_written && !is_pointed_to;
    const Node& argument =
        call.children.emplace_back(is_by_value ? variable : address(tree, is_shared ? part(variable, 0) : variable));
    DataType type = argument.type;
    // Pointers that the block makes from it have their types already.
    if (!is_by_value && !is_pointed_to && !type.part().is_array()) {
      qualify(type.access, is_written);
    }
    const Node parameter = add_variable(tree, {tree.variables[index].role, type});
    function.parameters.push_back(parameter.index);
    stand_ins[index] = is_by_value || is_shared ? parameter : pointee(parameter);
  }
  for_each_node(function.body, [&](Node& node) {
    if (node.kind == Kind::variable && stand_ins.contains(node.index)) {
      node = stand_ins.at(node.index);
    }
  });
  tree.functions.push_back(std::move(function));
  return call;
}

}  // namespace gauntlet::program
