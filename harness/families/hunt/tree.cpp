#include "families/hunt/tree.h"

#include <algorithm>

namespace gauntlet::hunt {

Tree pruned(Tree tree) {
  std::vector<bool> is_live(tree.nodes.size());
  for (size_t index = tree.nodes.size(); index-- > 0;) {
    is_live[index] = is_live[index] || tree.nodes[index].is_stored;
    for (const size_t operand : tree.nodes[index].operands) {
      is_live[operand] = is_live[operand] || is_live[index];
    }
  }
  Tree kept{tree.items, tree.group};
  std::vector<size_t> places(tree.nodes.size());
  for (size_t index = 0; index < tree.nodes.size(); ++index) {
    if (is_live[index]) {
      places[index] = kept.nodes.size();
      for (size_t& operand : kept.nodes.emplace_back(std::move(tree.nodes[index])).operands) {
        operand = places[operand];
      }
    }
  }
  return kept;
}

std::vector<bool> loop_bodies(const Tree& tree) {
  std::vector<bool> varies;
  for (const Node& node : tree.nodes) {
    const bool has_varying_operand =
        std::ranges::any_of(node.operands, [&](size_t operand) { return varies[operand]; });
    varies.push_back(node.kind == Node::Kind::carried || (node.kind != Node::Kind::loop && has_varying_operand));
  }
  return varies;
}

size_t count_operations(const Tree& tree) {
  return std::ranges::count_if(tree.nodes,
                               [](const Node& node) { return !node.is_leaf() && node.kind != Node::Kind::carried; });
}

bool depends_on_group(const Tree& tree) {
  return std::ranges::any_of(tree.nodes, [](const Node& node) {
    return node.kind == Node::Kind::exchange || (node.kind == Node::Kind::id && node.detail == 1);
  });
}

Needs needs_of(const Tree& tree) {
  Needs needs;
  for (const Node& node : tree.nodes) {
    const Needs own =
        node.overload ? node.overload->needs : Needs{features_for(node.type.element), node.type.language()};
    needs.features |= own.features;
    needs.language = std::max(needs.language, own.language);
    needs.parameter_bytes += (node.is_stored ? kPointerBytes : 0) +
                             (node.kind == Node::Kind::buffer ? kPointerBytes : 0) +
                             (node.kind == Node::Kind::uniform ? 2 * node.type.bytes() : 0);
    needs.local_bytes += node.kind == Node::Kind::exchange ? (tree.group + 1) * node.type.bytes() : 0;
  }
  return needs;
}

}  // namespace gauntlet::hunt
