#include "families/hunt/traits.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "model/case.h"

namespace gauntlet::hunt {

namespace {

using program::Kind;
using program::Node;
using program::Tree;

constexpr std::string_view kKindPrefix = "rule: ";

std::string kind_trait(const Overload& overload) {
  return std::string(kKindPrefix).append(overload.operation->rule.text);
}

std::string base_trait(const Overload& overload) {
  return formatted("{}/{}", overload.operation->name, name_of(overload.type.element));
}

// Those of subscripts and conditions only serve the structure.
void for_each_computation(const Node& node, const std::function<void(const Node&)>& visit) {
  const bool is_steered = node.kind == Kind::branch || node.kind == Kind::choice || node.is_loop();
  const size_t end = node.kind == Kind::element ? 1 : node.kind == Kind::for_loop ? 2 : node.children.size();
  for (size_t child = is_steered ? 1 : 0; child < end; ++child) {
    for_each_computation(node[child], visit);
  }
  if (node.overload != nullptr) {
    visit(node);
  }
}

void for_each_computation(const Tree& tree, const std::function<void(const Node&)>& visit) {
  for (const size_t function : functions_of(tree)) {
    for_each_computation(tree.functions[function].body, visit);
  }
}

Traits structure_of(const Tree& tree) {
  Traits traits;
  for_each_node_in(tree, [&](const Node& node) { traits.emplace(structure_name(tree, node)); });
  traits.erase("");
  return traits;
}

// Where work-items meet, the operations are there only to make a wrong path show.
bool is_about_groups(const Traits& structure) {
  return std::ranges::any_of(std::array{"barrier", "sub_group_barrier", "collective"},
                             [&](const char* name) { return structure.contains(name); });
}

}  // namespace

std::string_view structure_name(const Tree& tree, const Node& node) {
  static const std::map<Kind, std::string_view> names{{Kind::lane, "lane"},
                                                      {Kind::pointee, "pointer"},
                                                      {Kind::initialiser, "initialiser"},
                                                      {Kind::call, "call"},
                                                      {Kind::collective, "collective"},
                                                      {Kind::branch, "if"},
                                                      {Kind::choice, "switch"},
                                                      {Kind::for_loop, "for"},
                                                      {Kind::while_loop, "while"},
                                                      {Kind::do_loop, "do"},
                                                      {Kind::break_out, "break"},
                                                      {Kind::go_on, "continue"},
                                                      {Kind::return_now, "return"},
                                                      {Kind::goto_start, "goto"},
                                                      {Kind::goto_end, "goto"},
                                                      {Kind::barrier, "barrier"},
                                                      {Kind::sub_group_barrier, "sub_group_barrier"},
                                                      {Kind::async_copy, "async copy"},
                                                      {Kind::print, "printf"}};
  if (node.kind == Kind::member) {
    return node[0].type.kind == program::DataType::Kind::overlay ? "union" : "struct";
  }
  if (node.kind == Kind::variable) {
    const program::Variable& variable = tree.variables[node.index];
    switch (variable.home) {
      case program::Variable::Home::argument:
        return "argument";
      case program::Variable::Home::program:
        return "program scope";
      case program::Variable::Home::function:
        return variable.type.is_array() ? "array" : variable.type.access.is_restrict ? "restrict" : "";
      default:
        return "";
    }
  }
  const auto found = names.find(node.kind);
  return found == names.end() ? "" : found->second;
}

Traits traits_of(const Tree& tree) {
  Traits traits = structure_of(tree);
  for_each_computation(tree, [&](const Node& node) {
    const auto is_literal = [](const Node& operand) { return operand.kind == Kind::literal; };
    for (const std::string& base :
         {base_trait(*node.overload), node.overload->operation->name, kind_trait(*node.overload)}) {
      traits.insert({base, base + (node.overload->type.is_vector() ? "/vector" : ""),
                     base + (node.overload->form->scalars != 0 ? "/beside_scalar" : ""),
                     base + (std::ranges::any_of(node.children, is_literal) ? "/literal" : "")});
    }
  });
  return traits;
}

Traits traits_of_fault(const Tree& tree) {
  const Traits structure = structure_of(tree);
  return is_about_groups(structure) ? structure : traits_of(tree);
}

Traits traits_of(const Case& one) {
  const std::string base = formatted("{}/{}", one.test, name_of(one.type.element));
  return {base, base + (one.type.is_vector() ? "/vector" : ""),
          base + (one.variant.has_scalar_operand ? "/beside_scalar" : ""),
          base + (one.variant.literals != Variant::Literals::none ? "/literal" : "")};
}

Traits generalised(const Traits& latest, std::span<const Traits> earlier) {
  for (const std::string& trait : latest) {
    Traits common = latest;
    size_t sharing = 1;
    for (const Traits& other : earlier) {
      if (trait.starts_with(kKindPrefix) && other.contains(trait)) {
        std::erase_if(common, [&](const std::string& one) { return !other.contains(one); });
        ++sharing;
      }
    }
    if (sharing >= 3) {
      return common;
    }
  }
  return latest;
}

std::string summary_of(const Tree& tree) {
  const Traits structure = structure_of(tree);
  std::vector<std::string> words(structure.begin(), structure.end());
  if (!is_about_groups(structure)) {
    for_each_computation(tree, [&](const Node& node) {
      words.push_back(formatted("{}({})", node.overload->operation->name, name_of(node.overload->type.element)));
    });
  }
  return words.empty() ? "a plain store" : join(words, ", ");
}

}  // namespace gauntlet::hunt
