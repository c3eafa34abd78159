#pragma once

#include "base/random.h"
#include "families/hunt/evaluate.h"

namespace gauntlet::hunt {

// A program being made. Each node is evaluated as it is added, so the program is defined at every step.
class Draft {
 public:
  Draft(size_t items, size_t group) : tree_{items, group} {}

  const Tree& tree() const { return tree_; }
  size_t size() const { return tree_.nodes.size(); }
  const Node& operator[](size_t index) const { return tree_.nodes[index]; }
  const Column& column(size_t index) const { return columns_[index]; }
  size_t count(Node::Kind kind) const { return std::ranges::count(tree_.nodes, kind, &Node::kind); }

  // Nothing, and no change, if the node is not defined.
  std::optional<size_t> add(Node node);
  size_t add_leaf(Node::Kind kind, Type type, const ValueSet& values, Random& random);
  // Where the operation is not defined, it first draws other values for the buffers from node `first_new` on.
  std::optional<size_t> add_repaired(const Overload& overload, std::vector<size_t> operands, size_t first_new,
                                     Random& random);
  void cut_to(size_t size);

  // Whether nearly all of a node's lanes hold one value, so that it hides what its operands were.
  bool has_collapsed(size_t index) const;

 private:
  Tree tree_;
  std::vector<Column> columns_;
};

}  // namespace gauntlet::hunt
