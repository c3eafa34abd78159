#include "families/program/tree.h"

#include <set>

#include "base/text.h"

namespace gauntlet::program {
namespace {

template <typename Wanted>
bool has_node(const Tree& tree, const Wanted& wanted) {
  return std::ranges::any_of(functions_of(tree),
                             [&](size_t function) { return count_nodes(tree.functions[function].body, wanted) != 0; });
}

Needs type_needs(const DataType& type) {
  Needs needs;
  if (type.is_number()) {
    needs = {features_for(type.number.element), type.number.language()};
  } else if (type.is_pointer() && type.access.space == Space::generic) {
    needs = {{Feature::generic_address_space}};
  }
  for (const DataType& part : type.parts) {
    needs = joined(needs, type_needs(part));
  }
  return needs;
}

Needs node_needs(const Node& node) {
  switch (node.kind) {
    case Kind::operation:
      return node.overload->needs;
    case Kind::query:
      return node.query->needs;
    case Kind::collective:
      return {{node.function->feature()}};
    case Kind::sub_group_barrier:
      return {{Feature::sub_groups}};
    case Kind::print:
      return {.language = 120};
    default:
      return joined({.language = node.hint->language}, type_needs(node.type));
  }
}

void add_variable_needs(const Variable& variable, Needs& needs) {
  using enum Variable::Home;
  const size_t room = variable.type.bytes + variable.type.alignment;
  needs = joined(needs, type_needs(variable.type));
  needs.parameter_bytes += variable.home == buffer ? kPointerBytes : variable.home == argument ? room : 0;
  needs.local_bytes += variable.access.space == Space::local ? room : 0;
  needs.constant_bytes += variable.access.space == Space::constant ? room : 0;
  if (variable.home == program && variable.access.space == Space::global) {
    needs.features |= {Feature::program_scope_globals};
  }
}

}  // namespace

size_t Tree::owners(Variable::Owner owner) const {
  size_t groups = 1;
  for (size_t axis = 0; axis < range.global.size(); ++axis) {
    groups *= (range.global[axis] - 1) / range.local[axis] + 1;
  }
  return owner == Variable::Owner::item ? range.items() : owner == Variable::Owner::group ? groups : 1;
}

std::vector<size_t> functions_of(const Tree& tree) {
  std::vector<size_t> found{0};
  for (size_t next = 0; next < found.size() && found.size() < tree.functions.size(); ++next) {
    for_each_node(tree.functions[found[next]].body, [&](const Node& node) {
      if (node.kind == Kind::call && std::ranges::count(found, node.index) == 0) {
        found.push_back(node.index);
      }
    });
  }
  std::ranges::sort(found);
  return found;
}

std::vector<size_t> variables_of(const Tree& tree) {
  std::set<size_t> found;
  const auto note = [&](const Node& node) {
    if (node.kind == Kind::variable || node.kind == Kind::declare) {
      found.insert(node.index);
    }
  };
  for (const size_t function : functions_of(tree)) {
    found.insert(tree.functions[function].parameters.begin(), tree.functions[function].parameters.end());
    for_each_node(tree.functions[function].body, note);
  }
  // An initialiser names only earlier variables.
  for (size_t index = tree.variables.size(); index-- > 0;) {
    if (tree.variables[index].initialiser && found.contains(index)) {
      for_each_node(*tree.variables[index].initialiser, note);
    }
  }
  return {found.begin(), found.end()};
}

std::string variable_name(const Tree& tree, size_t variable) {
  return formatted("{}{}", tree.variables[variable].role, variable);
}

Access access_to(const Tree& tree, const Node& place) {
  Access access = place.kind == Kind::variable ? tree.variables[place.index].access
                  : place[0].type.is_pointer() ? place[0].type.access
                                               : access_to(tree, place[0]);
  access.is_restrict = false;
  return access;
}

size_t count_statements(const Tree& tree) {
  size_t count = 0;
  for_each_node_in(tree, [&](const Node& node) {
    count += node.is_statement() && node.kind != Kind::block && node.kind != Kind::arm ? 1 : 0;
    count -= node.kind == Kind::for_loop ? 2 : 0;
  });
  return count;
}

bool depends_on_group(const Tree& tree) {
  return tree.requires_group_size || tree.range.dimensions != 1 || has_node(tree, [&](const Node& node) {
           return (node.kind == Kind::query && node.query != &kItem) || node.kind == Kind::collective ||
                  node.kind == Kind::sub_group_barrier ||
                  (node.kind == Kind::variable && tree.variables[node.index].access.space == Space::local);
         });
}

bool may_be_refused(const Tree& tree) {
  return std::ranges::any_of(functions_of(tree),
                             [&](size_t function) { return tree.functions[function].hint->may_be_refused; });
}

Needs needs_of(const Tree& tree) {
  Needs needs{.language = tree.range.offset != Extents{} ? 110 : 100};
  if (tree.owners(Variable::Owner::group) * volume(tree.range.local) != tree.range.items()) {
    needs.features |= {Feature::non_uniform_groups};
  }
  if (tree.required_sub_group_size != 0) {
    needs.features |= {Feature::sub_groups, Feature::required_sub_group_size};
  }
  for_each_node_in(tree, [&](const Node& node) { needs = joined(needs, node_needs(node)); });
  for (const size_t function : functions_of(tree)) {
    needs.language = std::max(needs.language, tree.functions[function].hint->language);
  }
  for (const size_t variable : variables_of(tree)) {
    add_variable_needs(tree.variables[variable], needs);
  }
  needs.parameter_bytes += needs.features.has(Feature::sub_groups) ? kPointerBytes : 0;  // For the mapping.
  return needs;
}

Needs joined(Needs left, const Needs& right) {
  left.features |= right.features;
  left.language = std::max(left.language, right.language);
  return left;
}

}  // namespace gauntlet::program
