#include "families/program/writer.h"

#include "base/text.h"
#include "kit/numbers.h"

namespace gauntlet::program {

Writer::Writer(const Vocabulary& vocabulary, Random& random, const Range& range)
    : vocabulary_(vocabulary), random_(random), tree_{range} {}

Tree Writer::finish() {
  std::ranges::move(open_blocks_.front(), std::back_inserter(first_statements_));
  tree_.body() = block(std::move(first_statements_));
  return std::move(tree_);
}

Node Writer::op(std::string_view test, Nodes operands) const {
  std::array<Type, kMaxOperands> types{};
  std::ranges::transform(operands, types.begin(), [](const Node& operand) { return operand.type.number; });
  const Overload& overload = vocabulary_.overload(test, std::span(types).first(operands.size()));
  return operation(overload, std::move(operands));
}

Node Writer::op(std::string_view test, Node left, Wide right) const {
  Nodes operands{{}, literal(left.type.number, from_integer(right, left.type.number.element))};
  operands.front() = std::move(left);
  return op(test, std::move(operands));
}

Node Writer::converted(Node value, Scalar element) const {
  const Type from = value.type.number;
  if (is_floating(from.element) && from.element != element) {
    return converted(op(formatted("as_{}", name_of(bits_type(from).element)), {std::move(value)}), element);
  }
  if (is_floating(element) && from.element != element) {
    return op(formatted("convert_{}", name_of(element)), {op("and", converted(std::move(value), Scalar::u32), 63)});
  }
  if (lowest(element) <= lowest(from.element) && highest(from.element) <= highest(element)) {
    return from.element == element
               ? value
               : op(formatted("{}_{}", from.is_vector() ? "convert" : "cast", name_of(element)), {std::move(value)});
  }
  if (!is_signed(element)) {
    return op(formatted("{}_{}", from.is_vector() ? "convert" : "cast", name_of(element)), {std::move(value)});
  }
  return op(formatted("as_{}", name_of(element)), {converted(std::move(value), integer_of(bits_of(element), false))});
}

Node Writer::op_in_place(std::string_view test, Nodes operands) const {
  const Scalar element = operands.front().type.number.element;
  return converted(op(test, std::move(operands)), element);
}

Node Writer::constant(const DataType& type, const ValueSet* values) {
  if (type.is_aggregate()) {
    Nodes parts;
    for (size_t index = 0; index < (type.kind == DataType::Kind::overlay ? 1 : type.count()); ++index) {
      parts.push_back(constant(type.part(index)));
    }
    return initialiser(type, std::move(parts));
  }
  const std::vector<Wide>& list = (values != nullptr ? *values : all_values_of(type.number)).literals;
  Node number = literal(type.number, telling_value(list, random_));
  if (random_.below(4) == 0) {  // Optimisers match vectors of one constant, so most are.
    std::ranges::generate(number.values, [&] { return telling_value(list, random_); });
  }
  return number;
}

Node Writer::table(Variable::Owner owner, const std::function<uint32_t(size_t)>& value_of) {
  Node array = add_buffer(tree_, kUint, kReadOnlyGlobal, owner);
  Variable& variable = tree_.variables.back();
  variable.is_drawn = false;
  variable.contents.resize(variable.type.bytes);
  for (size_t index = 0; index < variable.type.length; ++index) {
    store_lane(variable.contents, Scalar::u32, index, value_of(index));
  }
  return element(std::move(array), owner == Variable::Owner::nobody
                                       ? literal(kInt, 0)
                                       : query(owner == Variable::Owner::item ? kItem : kGroup));
}

Node Writer::argument(const DataType& type) {
  return add_variable(tree_, {.role = "given", .type = type, .home = Variable::Home::argument, .is_drawn = true});
}

Node Writer::local_array(const DataType& type) {
  return add_variable(tree_, {"tile", type, Variable::Home::kernel, {Space::local}});
}

Node Writer::at_program_scope(const DataType& type, Space space, std::optional<Node> value) {
  return add_variable(tree_, {.role = "data",
                              .type = type,
                              .home = Variable::Home::program,
                              .access = {space},
                              .owner = value ? Variable::Owner::nobody : Variable::Owner::item,
                              .initialiser = std::move(value)});
}

Node Writer::own_object(const DataType& type, Space space) {
  switch (space) {
    case Space::local:
      return element(local_array(array_of(type, volume(tree_.range.local))), query(kRank));
    case Space::global:
      return add_output(tree_, type);
    case Space::constant:
      return add_input(tree_, type, nullptr, space);
    default:
      return declare(type, std::nullopt);
  }
}

Node Writer::collect(const Write& write) {
  open_blocks_.emplace_back();
  write();
  Node collected = block(std::move(open_blocks_.back()));
  open_blocks_.pop_back();
  return collected;
}

Node Writer::declare(const DataType& type, std::optional<Node> value, Access access, std::string_view role) {
  Node variable = add_variable(tree_, {.role = role, .type = type, .access = access});
  add(statement(Kind::declare, value ? Nodes{std::move(*value)} : Nodes{}, variable.index));
  return variable;
}

Node Writer::declare_first(const Node& value, std::string_view role) {
  Node variable = add_variable(tree_, {role, value.type});
  first_statements_.push_back(statement(Kind::declare, {value}, variable.index));
  return variable;
}

void Writer::store(const Node& value) {
  if (value.type.is_number()) {
    assign(add_output(tree_, value.type), value);
  }
  for (size_t index = 0; value.type.is_aggregate() && index < value.type.count(); ++index) {
    store(part(value, index));
  }
}

void Writer::fill(const Node& place) {
  if (place.type.is_number()) {
    assign(place, input(place.type));
  }
  for (size_t index = 0; place.type.is_aggregate() && index < place.type.count(); ++index) {
    fill(part(place, index));
  }
}

void Writer::branch(Node condition, const Write& taken, const Write& other) {
  add(statement(Kind::branch, {std::move(condition), collect(taken), collect(other)}));
}

void Writer::loop(const Node& first, const OfCounter& goes_on, const OfCounter& next,
                  const std::function<void(const Node&)>& body, const Hint& hint) {
  const Node counter = add_variable(tree_, {"t", first.type});
  Node made = statement(Kind::for_loop, {goes_on(counter), collect([&] { body(counter); }),
                                         statement(Kind::declare, {first}, counter.index),
                                         statement(Kind::assign, {counter, next(counter)})});
  made.hint = &hint;
  add(std::move(made));
}

void Writer::count_to(const Node& bound, const std::function<void(const Node&)>& body, const Hint& hint) {
  loop(
      uint_literal(0),
      [&](const Node& trip) {
        return op("lt", {trip, bound});
      },
      [&](const Node& trip) { return op("add", trip, 1); }, body, hint);
}

Node Writer::define(const std::vector<DataType>& parameters, const DataType& result, const Hint& hint,
                    const std::function<void(const Nodes&)>& body) {
  Function function{.result = result, .hint = &hint};
  Nodes variables;
  for (const DataType& type : parameters) {
    function.parameters.push_back(variables.emplace_back(add_variable(tree_, {"p", type})).index);
  }
  function.body = collect([&] { body(variables); });
  tree_.functions.push_back(std::move(function));
  return {.kind = Kind::call, .type = result, .index = tree_.functions.size() - 1};
}

Node Writer::call(Node function, Nodes arguments) {
  function.children = std::move(arguments);
  return function;
}

}  // namespace gauntlet::program
