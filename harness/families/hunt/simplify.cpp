#include "families/hunt/simplify.h"

#include <algorithm>
#include <utility>

#include "families/hunt/evaluate.h"

namespace gauntlet::hunt {

namespace {

using Candidates = std::vector<Tree>;

constexpr size_t kMostRounds = 300;  // Of each step.

// What a step has to go by.
struct Scene {
  const Tree& tree;
  size_t item;
  int lane;
  std::vector<Column> columns = evaluate(tree).value();
  std::vector<bool> varies = loop_bodies(tree);

  // The program with a leaf in the place of a node.
  Tree with_leaf(size_t index, Node::Kind kind, Column values) const {
    Tree changed = tree;
    changed.nodes[index] = {.kind = kind,
                            .type = tree.nodes[index].type,
                            .values = std::move(values),
                            .is_stored = tree.nodes[index].is_stored};
    return changed;
  }

  Column of_failing_item(size_t index) const {
    const auto first = columns[index].begin() + item * tree.nodes[index].type.width;
    return {first, first + tree.nodes[index].type.width};
  }
};

// One node as the only output, or one output fewer.
Candidates drop_outputs(const Scene& scene) {
  Candidates found;
  const auto outputs = std::ranges::count_if(scene.tree.nodes, &Node::is_stored);
  for (size_t index = 0; index < scene.tree.nodes.size(); ++index) {
    const Node& node = scene.tree.nodes[index];
    if (!scene.varies[index] && !node.is_leaf() && (outputs > 1 || !node.is_stored)) {
      for (Node& other : found.emplace_back(scene.tree).nodes) {
        other.is_stored = &other == &found.back().nodes[index];
      }
    }
    if (node.is_stored && outputs > 1) {
      found.emplace_back(scene.tree).nodes[index].is_stored = false;
    }
  }
  return found;
}

// A subtree gives way to its values, or a node to one of its operands.
Candidates drop_nodes(const Scene& scene) {
  Candidates found;
  for (size_t index = 0; index < scene.tree.nodes.size(); ++index) {
    const Node& node = scene.tree.nodes[index];
    if (node.is_leaf() || node.kind == Node::Kind::carried) {
      continue;
    }
    if (!node.is_stored) {
      found.push_back(scene.with_leaf(index, Node::Kind::buffer, scene.columns[index]));
      found.push_back(scene.with_leaf(index, Node::Kind::literal, scene.of_failing_item(index)));
    }
    for (const size_t operand : node.operands) {
      if (scene.tree.nodes[operand].type == node.type &&
          (node.kind != Node::Kind::loop || operand == node.operands[2])) {
        Tree& changed = found.emplace_back(scene.tree);
        if (node.kind == Node::Kind::loop) {  // One trip is left of it.
          changed.nodes[node.operands[1]] =
              scene.with_leaf(node.operands[1], Node::Kind::buffer, scene.columns[node.operands[1]])
                  .nodes[node.operands[1]];
        }
        changed.nodes[operand].is_stored |= std::exchange(changed.nodes[index].is_stored, false);
        std::ranges::for_each(changed.nodes, [&](Node& user) { std::ranges::replace(user.operands, index, operand); });
      }
    }
  }
  return found;
}

// Every vector keeps so many lanes, the failing one among them.
std::optional<Tree> narrowed(const Scene& scene, int width) {
  Tree changed = scene.tree;
  for (Node& node : changed.nodes) {
    const int old_width = node.type.width;
    node.type.width = std::min(old_width, width);
    const int first = std::min(scene.lane % old_width / width * width, old_width - node.type.width);
    Column values;
    for (size_t start = first; start < node.values.size(); start += old_width) {
      values.insert(values.end(), node.values.begin() + start, node.values.begin() + start + node.type.width);
    }
    node.values = values;
    if (node.overload && node.overload->type.width > width) {
      const Operation& row = *node.overload->operation;
      if (std::ranges::count(row.widths, width) == 0) {
        return std::nullopt;
      }
      node.overload =
          Overload(row, width == 1 ? row.forms.front() : *node.overload->form, {node.overload->type.element, width});
    }
    node.type = node.overload ? node.overload->result : node.type;  // A scalar may be promoted.
  }
  // A row's result may have a width of its own, which comes back here.
  const bool is_same = std::ranges::equal(changed.nodes, scene.tree.nodes, {}, &Node::type, &Node::type);
  return is_same ? std::nullopt : std::optional(changed);
}

Candidates narrow_vectors(const Scene& scene) {
  const int widest =
      std::ranges::max(scene.tree.nodes, {}, [](const Node& node) { return node.type.width; }).type.width;
  Candidates found;
  for (const int width : {1, 2, 4, 8}) {
    if (const std::optional<Tree> changed = width < widest ? narrowed(scene, width) : std::nullopt) {
      found.push_back(*changed);
    }
  }
  return found;
}

// What is left of other kinds of leaf is then known to matter.
Candidates plain_leaves(const Scene& scene) {
  Candidates found;
  for (size_t index = 0; index < scene.tree.nodes.size(); ++index) {
    if (const Node& node = scene.tree.nodes[index]; node.is_leaf() && node.kind != Node::Kind::buffer) {
      found.push_back(scene.with_leaf(index, Node::Kind::buffer, scene.columns[index]));
    }
  }
  return found;
}

// One small group, the failing work-item in it.
Candidates drop_items(const Scene& scene) {
  Candidates found;
  for (size_t items = 1; items < scene.tree.items; items *= 2) {
    Tree& changed = found.emplace_back(Tree{items, std::min(items, scene.tree.group), scene.tree.nodes});
    for (Node& node : changed.nodes) {
      if (node.kind == Node::Kind::buffer) {
        const auto first = node.values.begin() + scene.item / items * items * node.type.width;
        node.values = Column(first, first + items * node.type.width);
      }
    }
  }
  return found;
}

// A leaf holds one value in all lanes: the failing lane's, or better 0 or 1.
Candidates simple_inputs(const Scene& scene) {
  Candidates found;
  for (size_t index = 0; index < scene.tree.nodes.size(); ++index) {
    const Node& node = scene.tree.nodes[index];
    if (node.values.empty()) {
      continue;
    }
    const Wide failing = scene.of_failing_item(index)[scene.lane % node.type.width];
    for (const Wide value : {Wide{0}, Wide{1}, failing}) {
      if (Column values(node.values.size(), value); values != node.values) {
        found.push_back(scene.with_leaf(index, node.kind, std::move(values)));
      } else {
        break;
      }
    }
  }
  return found;
}

bool is_well_typed(const Tree& tree) {
  return std::ranges::all_of(tree.nodes, [&](const Node& node) {
    const bool has_indices = node.kind != Node::Kind::carried && node.kind != Node::Kind::exchange;
    const size_t first_value = node.kind == Node::Kind::array ? 2 : has_indices ? 1 : 0;
    const size_t end = node.kind == Node::Kind::record ? 3 : node.operands.size();
    for (size_t operand = node.overload ? 0 : first_value; operand < end; ++operand) {
      if (tree.nodes[node.operands[operand]].type != (node.overload ? node.overload->operands[operand] : node.type)) {
        return false;
      }
    }
    return true;
  });
}

}  // namespace

FailingTree simplified(FailingTree failing, const Oracle& first_failing) {
  constexpr std::array kSteps{drop_outputs, drop_nodes,   narrow_vectors, plain_leaves,
                              drop_nodes,   drop_outputs, drop_items,     simple_inputs};
  for (const auto step : kSteps) {
    for (size_t round = 0; round < kMostRounds; ++round) {
      Candidates candidates = step({failing.tree, failing.item, failing.lane});
      for (Tree& candidate : candidates) {
        candidate = pruned(std::move(candidate));
      }
      std::erase_if(candidates, [](const Tree& tree) { return !is_well_typed(tree) || !evaluate(tree); });
      std::ranges::stable_sort(candidates, {}, count_operations);
      std::optional<FailingTree> simpler = first_failing(candidates);
      if (!simpler) {
        break;
      }
      failing = std::move(*simpler);
    }
  }
  return failing;
}

}  // namespace gauntlet::hunt
