#pragma once

#include "families/program/inputs.h"
#include "families/program/nodes.h"
#include "families/program/vocabulary.h"

namespace gauntlet::program {

using Write = std::function<void()>;

// Writes a program, statement by statement. Variables are numbered as they are made, and compilers differ in the order
// of a call's arguments: so no two arguments of one call may make any, unless they stand in braces.
class Writer {
 public:
  Writer(const Vocabulary& vocabulary, Random& random, const Range& range);

  Tree& tree() { return tree_; }
  Random& random() { return random_; }
  const Vocabulary& vocabulary() const { return vocabulary_; }
  Tree finish();

  Node op(std::string_view test, Nodes operands) const;
  // With a literal of the same type for its second operand.
  Node op(std::string_view test, Node left, Wide right) const;
  // The low bits, in a way that is defined for signed types too. The width stays. A floating type gets few enough to be
  // exact.
  Node converted(Node value, Scalar element) const;
  // An operation whose result goes back to its first operand's type, as that of `+=` does.
  Node op_in_place(std::string_view test, Nodes operands) const;
  // A number with telling lanes, or an initialiser of such.
  Node constant(const DataType& type, const ValueSet* values = nullptr);

  Node input(const DataType& type, const ValueSet* values = nullptr) { return add_input(tree_, type, values); }
  // A uint below a power of two, which differs between work-items.
  Node input_below(size_t bound) { return op("and", input(kUint), bound - 1); }
  // A buffer of uints that are given.
  Node table(Variable::Owner owner, const std::function<uint32_t(size_t)>& value_of);
  Node argument(const DataType& type);
  Node local_array(const DataType& type);
  // Without a value, it is in global memory.
  Node at_program_scope(const DataType& type, Space space, std::optional<Node> value);
  // An object for each work-item. It is an input in constant memory, and has no value yet in any other.
  Node own_object(const DataType& type, Space space);
  Node address(Node place) const { return program::address(tree_, std::move(place)); }

  void add(Node statement) { open_blocks_.back().push_back(std::move(statement)); }
  Node collect(const Write& write);
  Node declare(const DataType& type, std::optional<Node> value, Access access = {}, std::string_view role = "v");
  Node declare(const Node& value) { return declare(value.type, value); }
  // At the start of the kernel.
  Node declare_first(const Node& value, std::string_view role);
  void assign(Node place, Node value) { add(statement(Kind::assign, {std::move(place), std::move(value)})); }
  // Each number in it goes to an output of its own, or comes from an input of its own.
  void store(const Node& value);
  void fill(const Node& place);

  void branch(
      Node condition, const Write& taken, const Write& other = [] {});
  // The counter starts at `first`. The other two are given it, and so is the body.
  using OfCounter = std::function<Node(const Node&)>;
  void loop(const Node& first, const OfCounter& goes_on, const OfCounter& next,
            const std::function<void(const Node&)>& body, const Hint& hint = kNoHint);
  // From 0, by a uint.
  void count_to(const Node& bound, const std::function<void(const Node&)>& body, const Hint& hint = kNoHint);
  size_t new_label() { return ++labels_; }

  // Gives a call without arguments, which call() completes.
  Node define(const std::vector<DataType>& parameters, const DataType& result, const Hint& hint,
              const std::function<void(const Nodes&)>& body);
  static Node call(Node function, Nodes arguments);

 private:
  const Vocabulary& vocabulary_;
  Random& random_;
  Tree tree_;
  Nodes first_statements_;
  std::vector<Nodes> open_blocks_{1};
  size_t labels_ = 0;
};

}  // namespace gauntlet::program
