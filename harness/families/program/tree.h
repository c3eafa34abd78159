#pragma once

#include <optional>
#include <vector>

#include "families/expr/overload.h"
#include "families/program/built_ins.h"
#include "families/program/data_type.h"

namespace gauntlet::program {

// An expression or a statement. Expressions have no side effects, and no order of evaluation matters: a call, a
// collective or an operation with a `setup` stands only as the whole value of a declaration or an assignment.
struct Node {
  enum class Kind : uint8_t {
    // Places, with their children.
    variable,  // Number `index`.
    member,    // A record.
    element,   // An array or a pointer, and a subscript.
    lane,      // A vector's place.
    pointee,   // A pointer.

    // Other expressions.
    literal,       // `values` has each lane. A pointer is null.
    operation,     // The operands of `overload`.
    query,         // Its dimension, if it takes one. It is a uint.
    address,       // A place.
    cast,          // A pointer.
    size_of,       // A place.
    misalignment,  // A pointer: its address modulo the alignment of what it points to.
    same_place,    // Two pointers, as are the next two.
    earlier_place,
    distance,
    initialiser,  // Parts of an aggregate, whose numbers are in `values`. With `index` 1 they are designated.
    call,         // The arguments of function `index`. It may be a statement too.
    collective,   // The operand of `function`.

    // Statements.
    block,       // Statements. If `index` is not 0, it is a label for goto_start and goto_end.
    declare,     // The first value of variable `index`, if it has one.
    assign,      // A place and a value.
    branch,      // A condition and two blocks.
    choice,      // A selector, and arms that fall through.
    arm,         // A block, and its case in `values`. The default has none.
    for_loop,    // A condition, a block, a declaration and an assignment.
    while_loop,  // A condition and a block.
    do_loop,
    break_out,
    go_on,
    return_now,  // Its value, if there is one.
    goto_start,  // Of the block around it that has the label `index`.
    goto_end,
    barrier,  // `index` has the fences.
    sub_group_barrier,
    async_copy,  // A pointer to copy to, one to copy from, and a count. It is waited for.
    print,       // A uint. It must never be reached.
  };

  Kind kind = Kind::block;
  DataType type;
  std::vector<Node> children;
  size_t index = 0;
  std::vector<Wide> values;
  const Overload* overload = nullptr;
  const WorkItemQuery* query = nullptr;
  const GroupFunction* function = nullptr;
  const Hint* hint = &kNoHint;

  const Node& operator[](size_t child) const { return children[child]; }
  Node& operator[](size_t child) { return children[child]; }

  bool is_place() const { return kind <= Kind::pointee; }
  bool is_statement() const { return kind >= Kind::block || (kind == Kind::call && type.kind == DataType::Kind::none); }
  bool is_loop() const { return kind >= Kind::for_loop && kind <= Kind::do_loop; }
  bool has_setup() const { return overload != nullptr && !overload->operation->setup(overload->type).empty(); }
};

using Kind = Node::Kind;
using Nodes = std::vector<Node>;

inline constexpr size_t kLocalFence = 1;
inline constexpr size_t kGlobalFence = 2;

struct Variable {
  enum class Home : uint8_t {
    function,  // It is declared by a statement, or is a function's parameter.
    kernel,    // In local memory.
    argument,  // Of the kernel, by value.
    buffer,    // An array that the kernel has a pointer to.
    program,
  };
  // Each has an equal slice of an array in global memory, and writes nowhere else.
  enum class Owner : uint8_t { nobody, item, group };

  std::string_view role = "v";  // The start of its name.
  DataType type;
  Home home = Home::function;
  Access access;
  Owner owner = Owner::nobody;
  Bytes contents;                    // Of an input.
  bool is_drawn = false;             // Its contents may be anything that keeps the program defined.
  const ValueSet* values = nullptr;  // To draw from, if not from all of its type's.
  std::optional<Node> initialiser;   // At program scope. With one, the variable is only read.

  bool is_input() const { return home == Home::argument || (home == Home::buffer && access.is_read_only()); }
  bool is_output() const { return home == Home::buffer && !access.is_read_only(); }
};

struct Function {
  Node body;
  std::vector<size_t> parameters;
  DataType result;
  const Hint* hint = &kNoHint;
};

// The interpreter keeps a work-group's items as the bits of a word.
inline constexpr size_t kMostInGroup = 64;

// A whole program, with its launch and its inputs. Variables and functions that the kernel does not reach are no part
// of it.
struct Tree {
  Range range;
  std::vector<Variable> variables;
  std::vector<Function> functions{1};  // The kernel, and then each one after those that it calls.
  size_t most_trips = 64;              // A loop that makes more is taken for endless.
  bool requires_group_size = false;
  size_t required_sub_group_size = 0;

  Node& body() { return functions.front().body; }
  const Node& body() const { return functions.front().body; }
  size_t owners(Variable::Owner owner) const;
};

// Parents come before their children.
template <typename AnyNode, typename Visit>
void for_each_node(AnyNode& node, const Visit& visit) {
  visit(node);
  for (AnyNode& child : node.children) {
    for_each_node(child, visit);
  }
}

// Those that the kernel reaches, in their order, and the kernel first.
std::vector<size_t> functions_of(const Tree& tree);
std::vector<size_t> variables_of(const Tree& tree);

template <typename AnyTree, typename Visit>
void for_each_node_in(AnyTree& tree, const Visit& visit) {
  for (const size_t function : functions_of(tree)) {
    for_each_node(tree.functions[function].body, visit);
  }
}

template <typename Wanted>
size_t count_nodes(const Node& root, const Wanted& wanted) {
  size_t count = 0;
  for_each_node(root, [&](const Node& node) { count += wanted(node) ? 1 : 0; });
  return count;
}

// Such as "v3" and "out7".
std::string variable_name(const Tree& tree, size_t variable);
Access access_to(const Tree& tree, const Node& place);

// As a reader counts them: a loop's head is one, and a block is none.
size_t count_statements(const Tree& tree);
// If not, the program gives the same in smaller groups.
bool depends_on_group(const Tree& tree);
bool may_be_refused(const Tree& tree);
Needs needs_of(const Tree& tree);
// The features and the language of both.
Needs joined(Needs left, const Needs& right);

}  // namespace gauntlet::program
