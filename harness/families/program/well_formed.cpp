#include "families/program/well_formed.h"

namespace gauntlet::program {
namespace {

class FormChecker {
 public:
  FormChecker(const Tree& tree, size_t function)
      : tree_(tree), function_(tree.functions[function]), is_kernel_(function == 0), scope_(function_.parameters) {}

  bool accepts(const Node& node) {
    const size_t outer = scope_.size();
    around_.push_back(&node);
    const bool is_sound = (node.kind != Kind::for_loop || accepts(node[2])) &&
                          std::ranges::all_of(node.children, [&](const Node& child) { return accepts(child); });
    around_.pop_back();
    scope_.resize(outer);
    if (!is_sound || !is_valid_here(node)) {
      return false;
    }
    if (node.kind == Kind::declare) {
      scope_.push_back(node.index);
    }
    return true;
  }

 private:
  bool is_inside(const auto& wanted) const {
    return std::ranges::any_of(around_, [&](const Node* outer) { return wanted(*outer); });
  }

  bool is_visible(size_t variable) const {
    const Variable::Home home = tree_.variables[variable].home;
    return home == Variable::Home::function ? std::ranges::count(scope_, variable) != 0
                                            : home == Variable::Home::program || is_kernel_;
  }

  // Where statements can go before it, and no other side effect beside it.
  bool is_whole_value(const Node& node) const {
    const Node& parent = *around_.back();
    const bool has_plain_target =
        parent.kind == Kind::declare ||
        (parent.kind == Kind::assign && (node.has_setup() || parent[0].kind == Kind::variable));
    return has_plain_target && around_[around_.size() - 2]->kind == Kind::block;
  }

  bool has_its_operands(const Node& node) const {
    return std::ranges::equal(node.children, std::span(node.overload->operands).first(node.overload->arity),
                              [](const Node& child, Type type) { return child.type == type; });
  }

  bool has_its_arguments(const Node& node) const {
    return std::ranges::equal(tree_.functions[node.index].parameters, node.children,
                              [&](size_t parameter, const Node& argument) {
                                return is_assignable(tree_.variables[parameter].type, argument.type);
                              });
  }

  bool can_start_with(const Node& declaration) const {
    const Variable& variable = tree_.variables[declaration.index];
    if (declaration.children.empty() || declaration[0].has_setup()) {
      return !variable.access.is_const && (declaration.children.empty() || declaration[0].type == variable.type);
    }
    return declaration[0].kind == Kind::initialiser ? declaration[0].type == variable.type
                                                    : is_assignable(variable.type, declaration[0].type);
  }

  bool is_valid_here(const Node& node) const {
    switch (node.kind) {
      case Kind::variable:
        return is_visible(node.index) && node.type == tree_.variables[node.index].type;
      case Kind::member:
      case Kind::size_of:
        return node[0].is_place();
      case Kind::lane:
        return node[0].is_place() && node[0].type.number.is_vector() &&
               std::cmp_less(node.index, node[0].type.number.width);
      case Kind::element:
        return (node[0].type.is_pointer() || node[0].is_place()) && node.type == node[0].type.part() &&
               node[1].type.is_scalar();
      case Kind::pointee:
        return node.type == node[0].type.part();
      case Kind::address:
        return node[0].is_place() && node[0].kind != Kind::lane &&
               node.type == pointer_to(node[0].type, access_to(tree_, node[0]));
      case Kind::operation:
        return has_its_operands(node) && (!node.has_setup() || is_whole_value(node));
      case Kind::call:
        return has_its_arguments(node) && (node.is_statement() || is_whole_value(node));
      case Kind::collective:
        return is_whole_value(node);
      case Kind::declare:
        return can_start_with(node);
      case Kind::assign:
        return node[0].is_place() && !access_to(tree_, node[0]).is_read_only() &&
               is_assignable(node[0].type, node[1].type);
      case Kind::for_loop:
        return node[0].type.is_scalar() && node[2].kind == Kind::declare && node[3].kind == Kind::assign;
      case Kind::branch:
      case Kind::choice:
      case Kind::while_loop:
      case Kind::do_loop:
        return node[0].type.is_scalar();
      case Kind::break_out:
        return is_inside([](const Node& outer) { return outer.is_loop() || outer.kind == Kind::choice; });
      case Kind::go_on:
        return is_inside([](const Node& outer) { return outer.is_loop(); });
      case Kind::goto_start:
      case Kind::goto_end:
        return is_inside([&](const Node& outer) { return outer.kind == Kind::block && outer.index == node.index; });
      case Kind::return_now:
        return is_assignable(function_.result, node.children.empty() ? DataType() : node[0].type);
      default:
        return true;
    }
  }

  const Tree& tree_;
  const Function& function_;
  bool is_kernel_;
  std::vector<size_t> scope_;
  std::vector<const Node*> around_;
};

}  // namespace

bool is_well_formed(const Tree& tree) {
  return std::ranges::all_of(functions_of(tree), [&](size_t function) {
    return FormChecker(tree, function).accepts(tree.functions[function].body);
  });
}

}  // namespace gauntlet::program
