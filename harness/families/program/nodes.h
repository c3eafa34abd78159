#pragma once

#include "families/program/tree.h"

// Makes nodes with the right types.
namespace gauntlet::program {

Node literal(Type type, Wide value);
inline Node uint_literal(Wide value) { return literal(kUint, value); }
Node null_pointer(const DataType& type);
Node query(const WorkItemQuery& asked, Nodes dimension = {});
Node operation(const Overload& overload, Nodes operands);

Node element(Node array, Node subscript);
// A member, an element or a lane.
Node part(Node place, size_t index);
Node pointee(Node pointer);
Node address(const Tree& tree, Node place);
Node cast(const DataType& type, Node pointer);
// Of the first parts, in their order.
Node initialiser(const DataType& type, Nodes parts);

inline Node statement(Kind kind, Nodes children = {}, size_t index = 0) {
  return {kind, {}, std::move(children), index};
}
inline Node block(Nodes statements) { return statement(Kind::block, std::move(statements)); }

Node add_variable(Tree& tree, Variable variable);
// An array with so many elements for each owner. That of an input is drawn later.
Node add_buffer(Tree& tree, const DataType& type, Access access, Variable::Owner owner, size_t each = 1);
// A work-item's element of a buffer of its own.
Node add_input(Tree& tree, const DataType& type, const ValueSet* values = nullptr, Space space = Space::global);
Node add_output(Tree& tree, const DataType& type);

inline constexpr Access kReadOnlyGlobal{.space = Space::global, .is_const = true};

// The variable that holds a place, unless a pointer leads to it.
const Node* root_of(const Node& place);

}  // namespace gauntlet::program
