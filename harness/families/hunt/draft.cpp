#include "families/hunt/draft.h"

#include <algorithm>

namespace gauntlet::hunt {

namespace {

constexpr int kRedrawsPerLane = 24;

// Half of them are the very first of the list.
Wide telling_value(const std::vector<Wide>& list, Random& random) {
  return list[random.below(random.below(2) == 0 ? std::min<size_t>(list.size(), 7) : list.size())];
}

Wide input_value(const ValueSet& values, Random& random) {
  return random.below(2) == 0 ? telling_value(values.edges, random) : values.draw(random);
}

}  // namespace

std::optional<size_t> Draft::add(Node node) {
  tree_.nodes.push_back(std::move(node));
  if (evaluate_next(tree_, columns_)) {
    return size() - 1;
  }
  tree_.nodes.pop_back();
  return std::nullopt;
}

size_t Draft::add_leaf(Node::Kind kind, Type type, const ValueSet& values, Random& random) {
  Column lanes((kind == Node::Kind::buffer ? tree_.items : 1) * type.width);
  const bool is_literal = kind == Node::Kind::literal;
  std::ranges::generate(
      lanes, [&] { return is_literal ? telling_value(values.literals, random) : input_value(values, random); });
  if (is_literal && random.below(4) != 0) {  // Optimisers match vectors of one constant.
    lanes.assign(lanes.size(), Wide{lanes.front()});
  }
  return *add({.kind = kind, .type = type, .values = std::move(lanes)});
}

std::optional<size_t> Draft::add_repaired(const Overload& overload, std::vector<size_t> operands, size_t first_new,
                                          Random& random) {
  const Node node{
      .kind = Node::Kind::operation, .type = overload.result, .operands = std::move(operands), .overload = overload};
  std::vector<const Column*> inputs;
  std::vector<size_t> free;
  for (const size_t operand : node.operands) {
    if (operand >= first_new && tree_.nodes[operand].kind == Node::Kind::buffer) {
      free.push_back(inputs.size());
    }
    inputs.push_back(&columns_[operand]);
  }
  Column results(tree_.items * node.type.width);
  for (size_t item = 0; item < tree_.items; ++item) {
    int redraws = free.empty() ? 0 : kRedrawsPerLane * node.type.width;
    while (const std::optional<int> lane = evaluate_item(node, inputs, item, results)) {
      if (redraws-- == 0) {
        return std::nullopt;
      }
      for (const size_t operand : free) {
        const size_t leaf = node.operands[operand];
        const int width = overload.operands[operand].width;
        const size_t at = item * width + *lane % width;
        tree_.nodes[leaf].values[at] = columns_[leaf][at] = input_value(*overload.values[operand], random);
      }
    }
  }
  tree_.nodes.push_back(node);
  columns_.push_back(std::move(results));
  return size() - 1;
}

void Draft::cut_to(size_t size) {
  tree_.nodes.erase(tree_.nodes.begin() + size, tree_.nodes.end());
  columns_.resize(size);
}

bool Draft::has_collapsed(size_t index) const {
  // A value that has a majority survives when unequal pairs cancel.
  const Column& lanes = columns_[index];
  Wide leader = 0;
  size_t lead = 0;
  for (const Wide value : lanes) {
    leader = lead == 0 ? value : leader;
    lead += value == leader ? 1 : -1;
  }
  return static_cast<size_t>(std::ranges::count(lanes, leader)) * 10 > lanes.size() * 9;
}

}  // namespace gauntlet::hunt
