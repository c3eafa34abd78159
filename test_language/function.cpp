// Numbers and pointers, passed to functions and to kernels. Records are passed in struct.cpp.
#include "base/text.h"
#include "families/program/outline.h"
#include "kit/builds.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kCallRule{"function-qualifiers",
                         "A function gets copies of its arguments, and its caller the value that it returns."};
constexpr Rule kPointerCallRule{
    "restrictions",
    "A function reaches its caller's objects through pointers, which may be const, restrict or volatile."};
constexpr Rule kKernelArgumentRule{
    "kernel-or-kernel", "Each argument of a kernel has the value that the host set, whatever stands beside it."};
constexpr Type kByte{Scalar::u8};

Node returning(const Node& value) { return statement(Kind::return_now, {value}); }

// The function changes its parameter, which the caller must not see.
void write_value(Writer& w, Type type, const Hint& hint) {
  const Node function = w.define({kByte, type, type}, type, hint, [&](const Nodes& p) {
    w.branch(w.op("and", p[0], 1), [&] { w.assign(p[1], w.op_in_place("xor", {p[1], p[2]})); });
    w.add(returning(p[1]));
  });
  const Node kept = w.declare(w.input(type));
  const Node result = w.declare(Writer::call(function, {w.input(kByte), kept, w.input(type)}));
  w.store(result);
  w.store(w.declare(Writer::call(function, {literal(kByte, 1), result, kept})));
  w.store(kept);
}

// More than any calling convention has registers for.
void write_many(Writer& w, Type type, const Hint& hint) {
  constexpr size_t kPairs = 10;
  std::vector<DataType> parameters;
  Nodes arguments;
  for (size_t index = 0; index < 2 * kPairs; ++index) {
    arguments.push_back(w.input(parameters.emplace_back(index % 2 == 0 ? kByte : type)));
  }
  const Node function = w.define(parameters, type, hint, [&](const Nodes& p) {
    const Node result = w.declare(p[1]);
    for (size_t pair = 1; pair < kPairs; ++pair) {
      w.branch(w.op("and", p[2 * pair], 1), [&] { w.assign(result, w.op_in_place("xor", {result, p[2 * pair + 1]})); });
    }
    w.add(returning(result));
  });
  w.store(w.declare(Writer::call(function, arguments)));
}

// Each function calls the one before it twice, and keeps a value across the calls.
void write_depth(Writer& w, Type type, const Hint& hint) {
  Node function = w.define({type}, type, hint, [&](const Nodes& p) {
    w.add(returning(w.op_in_place("rotate", {p[0], literal(type, 3)})));
  });
  for (int depth = 0; depth < 3; ++depth) {
    function = w.define({type}, type, hint, [&](const Nodes& p) {
      const Node first = w.declare(Writer::call(function, {p[0]}));
      const Node second = w.declare(Writer::call(function, {w.op_in_place("not", {first})}));
      w.add(returning(w.op_in_place("xor", {w.op_in_place("min", {second, first}), p[0]})));
    });
  }
  w.store(w.declare(Writer::call(function, {w.input(type)})));
}

struct ValueTest {
  std::string_view name;
  void (*write)(Writer&, Type, const Hint&);
  size_t period;
};
constexpr auto kValueTests = std::to_array<ValueTest>(
    {{"function_value", write_value, 4}, {"function_many", write_many, 16}, {"function_depth", write_depth, 16}});

// How a function's two pointers are declared, and what they point to.
struct Passing {
  std::string_view name;
  Access qualifiers;
  bool is_aliased = false;
  bool is_generic = false;
};
constexpr auto kPassings = std::to_array<Passing>({{"plain"},
                                                   {"aliased", {}, true},
                                                   {"const", {.is_const = true}, true},
                                                   {"volatile", {.is_volatile = true}},
                                                   {"restrict", {.is_const = true, .is_restrict = true}},
                                                   {"generic", {}, false, true}});

// The function writes through one pointer, reads through the other, and returns one of them.
void write_pointers(Writer& w, Type type, Space space, const Passing& passing, const Hint& hint) {
  const DataType pair = struct_of({array_of(type, 2)});
  const Node target = part(w.own_object(pair, space == Space::constant ? Space::of_item : space), 0);
  const Node source = passing.is_aliased && space != Space::constant ? target : part(w.own_object(pair, space), 0);
  if (space != Space::constant) {
    w.fill(source);
  }
  if (space == Space::global || space == Space::local) {  // Or the function would have nothing left to load.
    w.add(statement(Kind::barrier, {}, kLocalFence | kGlobalFence));
  }
  const auto parameter = [&](const Node& array, bool is_read) {
    Access access = passing.qualifiers;
    access.is_const &= is_read;
    access.space = access_to(w.tree(), array).space;
    access.space = passing.is_generic && access.space != Space::constant ? Space::generic : access.space;
    return pointer_to(type, access);
  };
  DataType result = parameter(target, false);
  result.access.is_restrict = false;
  const Node function =
      w.define({parameter(target, false), parameter(source, true)}, result, hint, [&](const Nodes& p) {
        w.assign(part(p[0], 0), w.op_in_place("not", {part(p[1], 0)}));
        w.assign(part(p[0], 1), w.op_in_place("xor", {part(p[1], 0), part(p[1], 1)}));
        w.add(returning(w.address(part(p[0], 1))));
      });
  w.store(pointee(w.declare(Writer::call(function, {w.address(part(target, 0)), w.address(part(source, 0))}))));
  w.store(part(target, 0));
}

// The function has an object in memory, which its caller's work-items may not share.
void write_private_object(Writer& w, Type type) {
  const Node given = w.argument(type);
  Node body = w.collect([&] {
    const DataType row = array_of(type, 3);
    const Node values = initialiser(row, {w.constant(type), w.constant(type), given});
    w.store(part(part(w.declare(Node{Kind::initialiser, struct_of({kByte, row}), {values}, 1, {1}}), 1), 2));
  });
  w.add(outlined(w.tree(), {.body = std::move(body), .hint = &kNoInline}));
}

// Bytes between the arguments try their alignment.
void write_kernel_arguments(Writer& w, Type type) {
  for (const Type one : {kByte, type, kByte, type}) {
    w.store(w.argument(one));
  }
}

void for_each_integer_type(const std::function<void(Type)>& visit) {
  for (const Scalar element : kIntegerScalars) {
    std::ranges::for_each(kWidths, [&](int width) { visit({element, width}); });
  }
}

void add_pointer_calls(Recipes& recipes) {
  for (const Type type : {kInt, kByte, {Scalar::u64}, {Scalar::i16, 3}, {Scalar::u32, 4}}) {
    for (const Space space : {Space::of_item, Space::local, Space::global, Space::constant}) {
      for (const Passing& passing : kPassings) {
        for (const Hint& hint : std::span(kFunctionHints).first(2)) {
          recipes.push_back(
              {sampled_case("function_pointers", kPointerCallRule, type,
                            formatted("{}.{}.{}", name_of(space), passing.name, hint.name), type == kInt ? 1 : 8),
               [=, &passing, &hint](Writer& w) { write_pointers(w, type, space, passing, hint); }});
        }
      }
    }
  }
}

}  // namespace

Recipes function_recipes() {
  Recipes recipes;
  for (const ValueTest& test : kValueTests) {
    for_each_integer_type([&](Type type) {
      for (const Hint& hint : kFunctionHints) {
        recipes.push_back({sampled_case(test.name, kCallRule, type, std::string(hint.name), test.period),
                           [=, &hint](Writer& w) { test.write(w, type, hint); }});
      }
      recipes.push_back({sampled_case(test.name, kCallRule, type, std::string(kOptDisable.name), test.period),
                         [=](Writer& w) { test.write(w, type, kNoHint); }});
      recipes.back().one.build = kOptDisable.build;
    });
  }
  add_pointer_calls(recipes);
  for_each_integer_type([&](Type type) {
    recipes.push_back({sampled_case("function_kernel_argument", kKernelArgumentRule, type, "between_bytes",
                                    is_signed(type.element) ? 4 : 1),
                       [=](Writer& w) { write_kernel_arguments(w, type); }});
    for (const auto& [name, range] : {std::pair{"line", shared_range()}, {"plane", Range{2, {16, 5, 1}, {8, 5, 1}}}}) {
      recipes.push_back({sampled_case("function_private", kCallRule, type, name, bits_of(type.element) == 64 ? 1 : 6),
                         [=](Writer& w) { write_private_object(w, type); }, range});
    }
  });
  return recipes;
}

}  // namespace gauntlet::language
