#include "families/program/edits.h"

#include "families/program/interpret.h"
#include "families/program/nodes.h"
#include "kit/kernel_builder.h"

namespace gauntlet::program {
namespace {

template <typename AnyTree>
auto& node_at(AnyTree& tree, size_t number) {
  decltype(&tree.body()) found = nullptr;
  for_each_node_in(tree, [&](auto& node) { found = number-- == 0 ? &node : found; });
  return *found;
}

// `change` is given the copy of the node.
void offer_changed(const Scene& scene, size_t number, const Offer& offer, const auto& change) {
  Tree tree = scene.tree;
  change(node_at(tree, number), tree);
  offer(std::move(tree));
}

void offer_replaced(const Scene& scene, size_t number, const Offer& offer, const Node& replacement) {
  offer_changed(scene, number, offer, [&](Node& node, Tree&) { node = replacement; });
}

// Halves of a block, and then ever shorter runs. The last statements go first, since nothing depends on them.
void drop_statements(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  const size_t first = node.kind == Kind::choice ? 1 : 0;
  const size_t count = node.kind == Kind::block || node.kind == Kind::choice ? node.children.size() - first : 0;
  for (size_t run = std::bit_floor(count); run > 0; run /= 2) {
    for (size_t end = count; end >= run; end -= run) {
      offer_changed(scene, number, offer, [&](Node& copy, Tree&) {
        copy.children.erase(copy.children.begin() + first + end - run, copy.children.begin() + first + end);
      });
    }
  }
}

// The statements that stand for a call, if it has no `return` before its end.
Nodes inlined(const Tree& tree, Node statement_with_call) {
  Node& call = statement_with_call.kind == Kind::call ? statement_with_call : statement_with_call.children.back();
  const Function& function = tree.functions[call.index];
  Nodes statements;
  for (size_t index = 0; index < function.parameters.size(); ++index) {
    statements.push_back(statement(Kind::declare, {call[index]}, function.parameters[index]));
  }
  std::ranges::copy(function.body.children, std::back_inserter(statements));
  if (&call != &statement_with_call && !statements.back().children.empty()) {
    call = statements.back()[0];
    statements.back() = std::move(statement_with_call);
  }
  return statements;
}

// What may stand in the place of a statement that has others inside.
std::vector<Nodes> contents_of(const Tree& tree, const Node& node) {
  std::vector<Nodes> found;
  const Node& value = node.kind == Kind::call || node.children.empty() ? node : node.children.back();
  if (value.kind == Kind::call) {
    size_t calls = 0;
    for_each_node_in(
        tree, [&](const Node& other) { calls += other.kind == Kind::call && other.index == value.index ? 1 : 0; });
    if (calls == 1) {
      found.push_back(inlined(tree, node));
    }
  } else if (node.kind == Kind::block) {
    found.push_back(node.children);
  }
  for (const Node& child : node.kind == Kind::block ? Nodes{} : node.children) {
    if (child.kind == Kind::block || child.kind == Kind::arm) {
      Nodes& inner = found.emplace_back((child.kind == Kind::arm ? child[0] : child).children);
      std::erase_if(inner, [](const Node& one) { return one.kind == Kind::break_out; });
      if (node.kind == Kind::for_loop) {
        inner.insert(inner.begin(), node[2]);
      }
    }
  }
  return found;
}

void unwrap_statements(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  for (size_t child = 0; node.kind == Kind::block && child < node.children.size(); ++child) {
    for (const Nodes& inner : contents_of(scene.tree, node[child])) {
      offer_changed(scene, number, offer, [&](Node& copy, Tree&) {
        copy.children.insert(copy.children.erase(copy.children.begin() + child), inner.begin(), inner.end());
      });
    }
  }
}

// An operation's result goes straight to an output, and the block ends there.
void observe_earlier(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  for (size_t child = 0; node.kind == Kind::block && child < node.children.size(); ++child) {
    const Node& one = node[child];
    if (one.kind != Kind::declare && one.kind != Kind::assign) {
      continue;
    }
    const bool is_last_store =
        one.kind == Kind::assign && child + 1 == node.children.size() && one[0].kind == Kind::element;
    for_each_node(one.children.empty() ? one : one.children.back(), [&](const Node& value) {
      if (value.kind == Kind::operation && !(is_last_store && &value == &one[1])) {
        offer_changed(scene, number, offer, [&](Node& copy, Tree& tree) {
          copy.children.resize(child);
          copy.children.push_back(statement(Kind::assign, {add_output(tree, value.type), value}));
        });
      }
    });
  }
}

void drop_parameters(const Scene& scene, size_t number, const Offer& offer) {
  const Node& call = node_at(scene.tree, number);
  for (size_t index = 0; call.kind == Kind::call && index < call.children.size(); ++index) {
    Tree tree = scene.tree;
    std::vector<size_t>& parameters = tree.functions[call.index].parameters;
    parameters.erase(parameters.begin() + index);
    for_each_node_in(tree, [&](Node& other) {
      if (other.kind == Kind::call && other.index == call.index) {
        other.children.erase(other.children.begin() + index);
      }
    });
    offer(std::move(tree));
  }
}

// A variable gives way to its first value.
void drop_variables(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  for (size_t child = 0; node.kind == Kind::block && child < node.children.size(); ++child) {
    const Node& declaration = node[child];
    if (declaration.kind != Kind::declare || declaration.children.empty()) {
      continue;
    }
    offer_changed(scene, number, offer, [&](Node& copy, Tree&) {
      copy.children.erase(copy.children.begin() + child);
      for_each_node(copy, [&](Node& use) {
        const auto is_it = [&](const Node& other) {
          return other.kind == Kind::variable && other.index == declaration.index;
        };
        if (use.kind == Kind::pointee && is_it(use[0]) && declaration[0].kind == Kind::address) {
          use = declaration[0][0];
        } else if (is_it(use)) {
          use = declaration[0];
        }
      });
    });
  }
}

bool is_own_input(const Tree& tree, const Node& node) {
  return node.kind == Kind::element && node[0].kind == Kind::variable && tree.variables[node[0].index].is_input() &&
         node[1].query == &kItem;
}

// An expression gives way to an operand, or to a buffer of the values that it had. What is left is then known to
// matter: a literal does only if a buffer will not do.
void drop_expressions(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  if (!node.type.is_number() || is_own_input(scene.tree, node) || node.query == &kItem) {
    return;
  }
  for (const Node& child : node.children) {
    if (child.type == node.type) {
      offer_replaced(scene, number, offer, child);
    }
  }
  if (node.kind == Kind::variable || node.kind == Kind::query || node.kind == Kind::literal) {
    return;
  }
  const Type type = node.type.number;
  Bytes values(scene.tree.range.items() * type.bytes());
  bool was_reached = false;
  const auto note_value = [&](size_t item, const Lanes& lanes) {
    store_lanes(values, type.element, item * type.stored_lanes(), std::span(lanes.data(), type.width));
    was_reached = true;
  };
  interpret(scene.tree, {}, {.watched = &node, .note_value = note_value});
  Node constant = literal(type, 0);
  for (int lane = 0; lane < type.width; ++lane) {
    constant.values[lane] =
        wrapped(load_lane(values, type.element, scene.item * type.stored_lanes() + lane), type.element);
  }
  if (was_reached || !node.is_place()) {
    offer_changed(scene, number, offer, [&](Node& copy, Tree& tree) {
      copy = add_input(tree, type);
      tree.variables.back().contents = values;
    });
    offer_replaced(scene, number, offer, constant);
  }
}

// A literal operand that a buffer can replace is no part of the fault. Only that of a stored operation is worth asking.
void drop_literals(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  const bool is_lone_store = node.kind == Kind::assign && count_statements(scene.tree) == 1;
  size_t inner = number;
  for_each_node(node, [&](const Node& value) {
    if (is_lone_store && value.kind == Kind::literal && value.type.is_number()) {
      offer_changed(scene, inner, offer, [&](Node& copy, Tree& tree) {
        copy = add_input(tree, value.type);
        const Bytes one = value_argument(value.type.number, value.values).value;
        for (size_t item = 0; item < tree.range.items(); ++item) {
          tree.variables.back().contents.insert(tree.variables.back().contents.end(), one.begin(), one.end());
        }
      });
    }
    ++inner;
  });
}

void drop_hints(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  if (node.hint != &kNoHint || (node.kind == Kind::call && !scene.tree.functions[node.index].hint->text.empty())) {
    offer_changed(scene, number, offer, [](Node& copy, Tree& tree) {
      (copy.kind == Kind::call ? tree.functions[copy.index].hint : copy.hint) = &kNoHint;
    });
  }
}

// The edits below concern the whole program, and belong to its first node.

// Each array of an owner keeps the slices from `first` on.
Tree with_range(Tree tree, const Range& range, size_t first_item) {
  const Tree old{tree.range};
  tree.range = range;
  for (Variable& variable : tree.variables) {
    if (variable.owner != Variable::Owner::nobody) {
      const size_t slice = variable.type.bytes / old.owners(variable.owner);
      const size_t first = first_item * old.owners(variable.owner) / old.range.items();
      variable.type = array_of(variable.type.part(),
                               variable.type.length / old.owners(variable.owner) * tree.owners(variable.owner));
      if (!variable.contents.empty()) {
        variable.contents = Bytes(variable.contents.begin() + first * slice,
                                  variable.contents.begin() + first * slice + variable.type.bytes);
      }
    }
  }
  for_each_node_in(
      tree, [&](Node& node) { node.type = node.kind == Kind::variable ? tree.variables[node.index].type : node.type; });
  return tree;
}

// One dimension, and then one small group with the failing work-item in it.
void drop_items(const Scene& scene, size_t number, const Offer& offer) {
  const Range& range = scene.tree.range;
  const size_t group = volume(range.local);
  if (number != 0 || scene.tree.owners(Variable::Owner::group) * group != range.items()) {
    return;
  }
  if (range.dimensions > 1) {
    offer(with_range(scene.tree, {.global = {range.items(), 1, 1}, .local = {group, 1, 1}}, 0));
    return offer(with_range(scene.tree, {range.dimensions, range.local, range.local}, 0));
  }
  for (const size_t items : {size_t{1}, size_t{2}, size_t{4}, size_t{8}, size_t{16}, group}) {
    if (items <= group && items < range.items()) {
      const size_t first = scene.item / group * group + std::min(scene.item % group / items * items, group - items);
      offer(with_range(scene.tree, {.global = {items, 1, 1}, .local = {items, 1, 1}}, first));
    }
  }
}

void keep_lanes(Variable& variable, Type old, Type type, int first_lane) {
  Bytes contents(variable.contents.size() / old.bytes() * type.bytes());
  for (size_t index = 0; index < contents.size() / type.bytes(); ++index) {
    std::copy_n(&variable.contents[index * old.bytes() + first_lane * bytes_of(type.element)],
                type.width * bytes_of(type.element), &contents[index * type.bytes()]);
  }
  variable.contents = std::move(contents);
  variable.type = variable.type.is_array() ? array_of(type, variable.type.length) : DataType(type);
}

// Every vector keeps so many lanes, the failing one among them. Nothing if a record has one.
std::optional<Tree> narrowed(const Scene& scene, int width) {
  Tree tree = scene.tree;
  const auto narrow = [&](Type type) { return Type{type.element, std::min(type.width, width)}; };
  const auto first_lane = [&](Type type) {
    return std::min(scene.lane % type.width / width * width, type.width - narrow(type).width);
  };
  for (Variable& variable : tree.variables) {
    if (const DataType& old = variable.type.is_array() ? variable.type.part() : variable.type; old.is_number()) {
      keep_lanes(variable, old.number, narrow(old.number), first_lane(old.number));
    }
  }
  bool is_possible = true;
  bool is_narrower = false;
  for_each_node_in(tree, [&](Node& node) {
    const Type old = node.type.number;
    if (node.kind == Kind::variable) {
      node.type = tree.variables[node.index].type;
    } else if (node.overload != nullptr && node.overload->type.width > width) {
      const Overload* narrower = scene.vocabulary.in_width(*node.overload, width);
      is_possible &= narrower != nullptr;
      node.overload = narrower != nullptr ? narrower : node.overload;
      node.type = node.overload->result;  // A scalar may be promoted.
    } else if (node.overload == nullptr && node.type.is_number()) {
      node.type = narrow(old);
      node.values.erase(node.values.begin(), node.values.begin() + (node.values.empty() ? 0 : first_lane(old)));
      node.values.resize(node.values.empty() ? 0 : narrow(old).width);
    }
    is_possible &= node.kind != Kind::initialiser;
    is_narrower |= node.type.number != old;
  });
  return is_possible && is_narrower ? std::optional(std::move(tree)) : std::nullopt;
}

void narrow_vectors(const Scene& scene, size_t number, const Offer& offer) {
  for (const int width : {1, 2, 4, 8}) {
    if (std::optional<Tree> tree = number == 0 ? narrowed(scene, width) : std::nullopt) {
      offer(std::move(*tree));
    }
  }
}

// An input holds one value in all lanes: the failing lane's, or better 0 or 1.
void simple_inputs(const Scene& scene, size_t number, const Offer& offer) {
  const Node& node = node_at(scene.tree, number);
  if (!node.type.is_number() || !is_own_input(scene.tree, node)) {
    return;
  }
  const Type type = node.type.number;
  const Bytes& old = scene.tree.variables[node[0].index].contents;
  const uint64_t failing = load_lane(old, type.element, scene.item * type.stored_lanes() + scene.lane % type.width);
  for (const uint64_t value : {uint64_t{0}, uint64_t{1}, failing}) {
    Tree tree = scene.tree;
    Bytes& contents = tree.variables[node[0].index].contents;
    store_lanes(contents, type.element, 0,
                std::span<const uint64_t>(std::vector(old.size() / bytes_of(type.element), value)));
    if (contents == old) {
      return;
    }
    offer(std::move(tree));
  }
}

}  // namespace

std::span<const Edit> edits() {
  static constexpr auto kEdits =
      std::to_array<Edit>({drop_statements, unwrap_statements, observe_earlier, drop_parameters, drop_hints, drop_items,
                           drop_variables, drop_expressions, narrow_vectors, drop_literals, simple_inputs});
  return kEdits;
}

}  // namespace gauntlet::program
