#include "families/hunt/evaluate.h"

#include <algorithm>

namespace gauntlet::hunt {

namespace {

// A column made of whole work-items' values from others.
template <typename Source>
Column gathered(const Tree& tree, Type type, const Source& source_of) {
  Column column;
  for (size_t item = 0; item < tree.items; ++item) {
    const Wide* const lanes = source_of(item);
    column.insert(column.end(), lanes, lanes + type.width);
  }
  return column;
}

Column id_column(const Tree& tree, const Node& node) {
  Column ids(tree.items);
  for (size_t item = 0; item < tree.items; ++item) {
    ids[item] = (node.detail == 1 ? item % tree.group : item) & kIdMask;
  }
  return ids;
}

std::optional<Column> operation_column(const Tree& tree, const Node& node, const std::vector<Column>& columns) {
  std::vector<const Column*> operands;
  std::ranges::transform(node.operands, std::back_inserter(operands),
                         [&](size_t operand) { return &columns[operand]; });
  Column results(tree.items * node.type.width);
  for (size_t item = 0; item < tree.items; ++item) {
    if (evaluate_item(node, operands, item, results)) {
      return std::nullopt;
    }
  }
  return results;
}

// Of any node but a loop.
std::optional<Column> column_of(const Tree& tree, const Node& node, const std::vector<Column>& columns) {
  const auto at = [&](size_t operand, size_t item) { return &columns[node.operands[operand]][item * node.type.width]; };
  const auto index = [&](size_t operand, size_t item, size_t bound) {
    return static_cast<size_t>(columns[node.operands[operand]][item]) % bound;
  };
  switch (node.kind) {
    case Node::Kind::literal:
    case Node::Kind::uniform:
      return gathered(tree, node.type, [&](size_t /*item*/) { return node.values.data(); });
    case Node::Kind::id:
      return id_column(tree, node);
    case Node::Kind::operation:
      return operation_column(tree, node, columns);
    case Node::Kind::branch:
      return gathered(tree, node.type, [&](size_t item) { return at(index(0, item, 2) == 1 ? 1 : 2, item); });
    case Node::Kind::carried:
      return columns[node.operands[0]];
    case Node::Kind::array:
      return gathered(tree, node.type, [&](size_t item) {
        const size_t read = index(0, item, kArrayLength);
        return at(read == index(1, item, kArrayLength) ? 2 : 3 + read, item);
      });
    case Node::Kind::record:
      return gathered(tree, node.type, [&](size_t item) { return at(1 + index(0, item, 2), item); });
    case Node::Kind::exchange:
      return gathered(tree, node.type,
                      [&](size_t item) { return at(0, item - item % tree.group + (item + node.detail) % tree.group); });
    default:
      return node.values;
  }
}

std::optional<Column> loop_column(const Tree& tree, size_t loop, std::vector<Column> columns) {
  const Node& node = tree.nodes[loop];
  const size_t carried = node.operands[1];
  const std::vector<bool> varies = loop_bodies(tree);
  for (Wide trip = 0; trip < kTripMask; ++trip) {
    for (size_t index = carried + 1; index < loop; ++index) {
      if (varies[index]) {
        std::optional<Column> column = column_of(tree, tree.nodes[index], columns);
        if (!column) {
          return std::nullopt;
        }
        columns[index] = std::move(*column);
      }
    }
    columns[carried] = gathered(tree, node.type, [&](size_t item) {
      const bool goes_on = trip < (columns[node.operands[0]][item] & kTripMask);
      return &columns[goes_on ? node.operands[2] : carried][item * node.type.width];
    });
  }
  return columns[carried];
}

}  // namespace

std::optional<int> evaluate_item(const Node& node, std::span<const Column* const> operands, size_t item,
                                 Column& results) {
  const Overload& overload = *node.overload;
  Item values;
  for (size_t operand = 0; operand < kMaxOperands; ++operand) {
    values[operand][0] = 0;
    const int width = operand < overload.arity ? overload.operands[operand].width : 0;
    for (int lane = 0; lane < width; ++lane) {
      values[operand][lane] = (*operands[operand])[item * width + lane];
      if (!overload.values[operand]->holds(values[operand][lane])) {
        return lane;
      }
    }
  }
  for (int lane = 0; lane < node.type.width; ++lane) {
    const Evaluation result = gauntlet::evaluate(*overload.operation, overload.lane(values, lane));
    if (result.domain != Domain::defined) {
      return lane;
    }
    results[item * node.type.width + lane] = result.value;
  }
  return std::nullopt;
}

bool evaluate_next(const Tree& tree, std::vector<Column>& columns) {
  const Node& node = tree.nodes[columns.size()];
  std::optional<Column> column =
      node.kind == Node::Kind::loop ? loop_column(tree, columns.size(), columns) : column_of(tree, node, columns);
  if (column) {
    columns.push_back(std::move(*column));
  }
  return column.has_value();
}

std::optional<std::vector<Column>> evaluate(const Tree& tree) {
  std::vector<Column> columns;
  while (columns.size() < tree.nodes.size()) {
    if (!evaluate_next(tree, columns)) {
      return std::nullopt;
    }
  }
  return columns;
}

}  // namespace gauntlet::hunt
