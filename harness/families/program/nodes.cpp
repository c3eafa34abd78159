#include "families/program/nodes.h"

namespace gauntlet::program {
namespace {

Node with_child(Kind kind, DataType type, Node child, size_t index = 0) {
  Node node{.kind = kind, .type = std::move(type), .index = index};
  node.children.push_back(std::move(child));
  return node;
}

}  // namespace

Node literal(Type type, Wide value) {
  return {.kind = Kind::literal, .type = type, .values = std::vector(type.width, wrapped(value, type.element))};
}

Node null_pointer(const DataType& type) { return {Kind::literal, type}; }

Node query(const WorkItemQuery& asked, Nodes dimension) {
  return {.kind = Kind::query, .type = kUint, .children = std::move(dimension), .query = &asked};
}

Node operation(const Overload& overload, Nodes operands) {
  return {.kind = Kind::operation, .type = overload.result, .children = std::move(operands), .overload = &overload};
}

Node element(Node array, Node subscript) {
  DataType type = array.type.part();
  Node node = with_child(Kind::element, std::move(type), std::move(array));
  node.children.push_back(std::move(subscript));
  return node;
}

Node part(Node place, size_t index) {
  if (place.type.is_array() || place.type.is_pointer()) {
    return element(std::move(place), literal(kInt, index));
  }
  const bool is_lane = place.type.is_number();
  DataType type = is_lane ? element_of(place.type.number) : place.type.part(index);
  return with_child(is_lane ? Kind::lane : Kind::member, std::move(type), std::move(place), index);
}

Node pointee(Node pointer) {
  DataType type = pointer.type.part();
  return with_child(Kind::pointee, std::move(type), std::move(pointer));
}

Node address(const Tree& tree, Node place) {
  DataType type = pointer_to(place.type, access_to(tree, place));
  return with_child(Kind::address, std::move(type), std::move(place));
}

Node cast(const DataType& type, Node pointer) { return with_child(Kind::cast, type, std::move(pointer)); }

Node initialiser(const DataType& type, Nodes parts) {
  Node node{Kind::initialiser, type, std::move(parts)};
  for (size_t index = 0; index < node.children.size(); ++index) {
    node.values.push_back(index);
  }
  return node;
}

Node add_variable(Tree& tree, Variable variable) {
  tree.variables.push_back(std::move(variable));
  return {.kind = Kind::variable, .type = tree.variables.back().type, .index = tree.variables.size() - 1};
}

Node add_buffer(Tree& tree, const DataType& type, Access access, Variable::Owner owner, size_t each) {
  return add_variable(tree, {.role = access.is_read_only() ? "in" : "out",
                             .type = array_of(type, each * tree.owners(owner)),
                             .home = Variable::Home::buffer,
                             .access = access,
                             .owner = owner,
                             .is_drawn = access.is_read_only()});
}

Node add_input(Tree& tree, const DataType& type, const ValueSet* values, Space space) {
  Node array = add_buffer(tree, type, {space, space == Space::global}, Variable::Owner::item);
  tree.variables.back().values = values;
  return element(std::move(array), query(kItem));
}

Node add_output(Tree& tree, const DataType& type) {
  return element(add_buffer(tree, type, {Space::global}, Variable::Owner::item), query(kItem));
}

const Node* root_of(const Node& place) {
  if (place.kind == Kind::variable) {
    return &place;
  }
  return place[0].type.is_pointer() ? nullptr : root_of(place[0]);
}

}  // namespace gauntlet::program
