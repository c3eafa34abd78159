// Structs of every short list of members. A name spells the members: char_shortx2_int3 is {char; short[2]; int3;}.
#include "base/text.h"
#include "families/program/outline.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kLayoutRule{
    "alignment-of-types",
    "Each member is aligned to its size, a 3-vector counting as a 4-vector, and a struct to its widest member."};
constexpr Rule kStructRule{"operators-assignment",
                           "A struct is initialised, copied and passed as in C99, and each member keeps its value."};

struct NamedType {
  std::string name;
  DataType type;
};

// The first five also make up the structs of three members.
std::vector<NamedType> member_types() {
  const auto number = [](Type type) { return NamedType{type.name(), type}; };
  const Type byte{Scalar::i8};
  const Type half_word{Scalar::i16};
  return {number(byte),
          number(half_word),
          number(kInt),
          number({Scalar::i64}),
          number({Scalar::u8, 3}),
          number({Scalar::u16, 2}),
          number({Scalar::i32, 3}),
          number({Scalar::u64, 4}),
          {"charx3", array_of(byte, 3)},
          {"shortx2", array_of(half_word, 2)},
          {"intchar", struct_of({kInt, byte})},
          {"aligned16", struct_of({half_word}, 16)}};
}

std::vector<NamedType> make_layouts() {
  constexpr size_t kOfTriples = 5;
  const std::vector<NamedType> members = member_types();
  std::vector<NamedType> layouts;
  for (size_t first = 0; first < members.size(); ++first) {
    layouts.push_back({members[first].name, struct_of({members[first].type})});
    for (size_t second = 0; second < members.size(); ++second) {
      const std::string name = members[first].name + '_' + members[second].name;
      layouts.push_back({name, struct_of({members[first].type, members[second].type})});
      for (size_t third = 0; third < kOfTriples && std::max(first, second) < kOfTriples; ++third) {
        layouts.push_back({name + '_' + members[third].name,
                           struct_of({members[first].type, members[second].type, members[third].type})});
      }
    }
  }
  return layouts;
}

Node from_inputs(Writer& w, const DataType& type) {
  Nodes parts;
  for (size_t index = 0; type.is_aggregate() && index < type.count(); ++index) {
    parts.push_back(from_inputs(w, type.part(index)));
  }
  return type.is_aggregate() ? initialiser(type, std::move(parts)) : w.input(type);
}

// An object that has its value from the host, or from a store to each member.
Node filled(Writer& w, const DataType& type, Space space) {
  if (space == Space::global || space == Space::constant) {
    return add_input(w.tree(), type, nullptr, space);
  }
  Node object = w.own_object(type, space);
  w.fill(object);
  return object;
}

template <Space kSpace>
void write_layout(Writer& w, const DataType& type) {
  w.fill(w.own_object(Type{Scalar::u8}, kSpace));
  const Node object = w.own_object(type, kSpace);
  const auto as_bytes = [&](const Node& place) {
    return cast(pointer_to(Type{Scalar::u8}, {kSpace}), w.address(place));
  };
  w.store({Kind::size_of, kUint, {object}});
  w.store({Kind::misalignment, kUint, {w.address(object)}});
  for (size_t member = 1; member < type.count(); ++member) {
    w.store({Kind::distance, kInt, {as_bytes(part(object, member)), as_bytes(object)}});
  }
}

template <Space kFrom, Space kTo>
void write_copy(Writer& w, const DataType& type) {
  const Node source = filled(w, type, kFrom);
  const Node target = w.own_object(type, kTo);
  w.assign(target, source);
  if (kTo == Space::local) {
    w.add(statement(Kind::barrier, {}, kLocalFence));
  }
  if (kTo != Space::global) {
    w.store(target);
  }
}

// A subscript that is not known keeps the array in memory.
void write_indexed(Writer& w, const Node& first_values) {
  const Node array = w.declare(first_values);
  const Node from = element(array, w.input_below(2));
  const Node to = element(array, w.input_below(2));
  w.fill(part(to, to.type.count() - 1).type.is_array() ? part(part(to, to.type.count() - 1), 0)
                                                       : part(to, to.type.count() - 1));
  w.store(w.declare(from));
}

template <const Hint& kHint>
void write_call(Writer& w, const DataType& type) {
  const Node function = w.define({Type{Scalar::u8}, type, type}, type, kHint, [&](const Nodes& p) {
    w.branch(w.op("and", p[0], 1), [&] { w.assign(p[1], p[2]); });
    w.add(statement(Kind::return_now, {p[1]}));
  });
  const Node kept = filled(w, type, Space::of_item);
  w.store(w.declare(Writer::call(function, {w.input(Type{Scalar::u8}), kept, w.constant(type)})));
  w.store(part(kept, 0));
}

// The whole object has to be in memory, though the kernel itself reads none of it.
void write_member_pointers(Writer& w, const DataType& type) {
  const Node object = w.declare(w.constant(type));
  for (size_t member = 0; member < type.count(); ++member) {
    const Node inner = part(object, member);
    const Node place = inner.type.is_aggregate() ? part(inner, 0) : inner;
    const Node function = w.define({pointer_to(place.type, {})}, place.type, kNoInline,
                                   [&](const Nodes& p) { w.add(statement(Kind::return_now, {pointee(p[0])})); });
    w.store(w.declare(Writer::call(function, {w.address(place)})));
  }
}

// An array cannot be a value, but its elements can.
Node value_of(const Node& place) {
  Nodes parts;
  for (size_t index = 0; place.type.is_array() && index < place.type.count(); ++index) {
    parts.push_back(part(place, index));
  }
  return place.type.is_array() ? initialiser(place.type, std::move(parts)) : place;
}

enum class Gives : uint8_t { longer, shorter };
enum class Reads : uint8_t { last_member, whole };

// The result starts as the argument does, but is no copy of it: one of the two has a member more.
template <Gives kGives, Reads kReads>
void write_conversion(Writer& w, const DataType& type) {
  std::vector<DataType> members;
  for (size_t member = 0; member < type.count(); ++member) {
    members.push_back(type.part(member));
  }
  members.emplace_back(Type{Scalar::i64});
  const DataType from = kGives == Gives::longer ? type : struct_of(members);
  const DataType to = kGives == Gives::longer ? struct_of(members) : type;
  const Node function = w.define({from}, to, kNoInline, [&](const Nodes& p) {
    Node made = w.constant(to);
    made[0] = value_of(part(p[0], 0));
    w.add(statement(Kind::return_now, {made}));
  });
  const Node result = w.declare(Writer::call(function, {from_inputs(w, from)}));
  w.store(kReads == Reads::whole ? result : part(result, to.count() - 1));
}

void write_in_function(Writer& w, const DataType& type) {
  Node body = w.collect([&] {
    write_indexed(w, initialiser(array_of(type, 2), {from_inputs(w, type), w.constant(type)}));
  });
  w.add(outlined(w.tree(), {.body = std::move(body), .hint = &kNoInline}));
}

template <Space kSpace>
void write_program_scope(Writer& w, const DataType& type) {
  const DataType array = array_of(type, 2);
  const Node table = w.at_program_scope(array, kSpace, w.constant(array));
  w.store(element(table, w.input_below(2)));
}

struct StructUse {
  std::string_view test;
  std::string_view variant;
  void (*write)(Writer&, const DataType&);
  size_t period = 14;
};

constexpr Space kPrivate = Space::of_item;

constexpr auto kStructUses = std::to_array<StructUse>({
    {"struct_layout", "private", write_layout<kPrivate>},
    {"struct_layout", "local", write_layout<Space::local>},
    {"struct_argument", "read", [](Writer& w, const DataType& type) {
       for (const DataType& one : {DataType(Type{Scalar::u8}), type, DataType(Type{Scalar::u8})}) {
         w.store(w.argument(one));
       }
     }},
    // Each work-item has a copy of its own.
    {"struct_argument", "changed", [](Writer& w, const DataType& type) {
       const Node given = w.argument(type);
       w.branch(w.input_below(2), [&] { w.fill(part(given, 0)); });
       w.add(statement(Kind::barrier, {}, kLocalFence));
       w.store(given);
     }},
    // A subscript that is not known keeps that copy in memory.
    {"struct_argument", "indexed", [](Writer& w, const DataType& type) {
       const Node pair = part(w.argument(struct_of({array_of(type, 2)})), 0);
       w.store(part(element(pair, w.input_below(2)), 0));
       w.fill(part(element(pair, w.input_below(2)), 0));
       w.store(part(element(pair, w.input_below(2)), 0));
     }},
    {"struct_load", "global", [](Writer& w, const DataType& type) { w.store(filled(w, type, Space::global)); }},
    {"struct_load", "constant", [](Writer& w, const DataType& type) { w.store(filled(w, type, Space::constant)); }},
    {"struct_store", "members", [](Writer& w, const DataType& type) { w.fill(w.own_object(type, Space::global)); }},
    {"struct_store", "last_member", [](Writer& w, const DataType& type) { w.fill(part(w.own_object(type, Space::global), type.count() - 1)); }},
    {"struct_copy", "global_to_private", write_copy<Space::global, kPrivate>},
    {"struct_copy", "global_to_local", write_copy<Space::global, Space::local>},
    {"struct_copy", "global_to_global", write_copy<Space::global, Space::global>},
    {"struct_copy", "constant_to_private", write_copy<Space::constant, kPrivate>},
    {"struct_copy", "private_to_global", write_copy<kPrivate, Space::global>},
    {"struct_copy", "private_to_local", write_copy<kPrivate, Space::local>},
    {"struct_copy", "local_to_private", write_copy<Space::local, kPrivate>},
    {"struct_initialiser", "values", [](Writer& w, const DataType& type) { write_indexed(w, initialiser(array_of(type, 2), {from_inputs(w, type), w.constant(type)})); }},
    {"struct_initialiser", "literals", [](Writer& w, const DataType& type) { write_indexed(w, w.constant(array_of(type, 2))); }},
    {"struct_initialiser", "partial", [](Writer& w, const DataType& type) {
       write_indexed(w, initialiser(array_of(type, 2), {initialiser(type, {from_inputs(w, type.part(0))})}));
     }},
    {"struct_initialiser", "designated", [](Writer& w, const DataType& type) {
       const size_t last = type.count() - 1;
       const Node inner{Kind::initialiser, type, {from_inputs(w, type.part(last))}, 1, {last}};
       write_indexed(w, {Kind::initialiser, array_of(type, 2), {inner, w.constant(type)}, 1, {1, 0}});
     }},
    // The literal is complete before the assignment changes what it is made of.
    {"struct_initialiser", "compound", [](Writer& w, const DataType& type) {
       const Node pair = w.declare(from_inputs(w, struct_of({type, type})));
       w.assign(pair, initialiser(pair.type, {part(pair, 1), part(pair, 0)}));
       w.store(part(pair, 1));
     }},
    {"struct_initialiser", "noinline", write_in_function},
    {"struct_call", "member_pointers", write_member_pointers},
    {"struct_call", "plain", write_call<kNoHint>},
    {"struct_call", "noinline", write_call<kNoInline>},
    {"struct_program_scope", "constant", write_program_scope<Space::constant>},
    {"struct_program_scope", "global", write_program_scope<Space::global>},
    // C99 6.7.2.1: a pointer to a struct, once converted, points to its first member, and back.
    {"struct_first_member", "private", [](Writer& w, const DataType& type) {
       const Node object = w.own_object(type, kPrivate);
       w.fill(pointee(w.declare(cast(pointer_to(type.part(0), {}), w.address(object)))));
       for (size_t member = 1; member < type.count(); ++member) {
         w.fill(part(object, member));
       }
       w.store(object);
     }},
});

constexpr auto kConversions = std::to_array<StructUse>({
    {"struct_call", "to_longer.last_member", write_conversion<Gives::longer, Reads::last_member>, 28},
    {"struct_call", "to_shorter.last_member", write_conversion<Gives::shorter, Reads::last_member>, 28},
    {"struct_call", "to_longer.whole", write_conversion<Gives::longer, Reads::whole>, 0},
    {"struct_call", "to_shorter.whole", write_conversion<Gives::shorter, Reads::whole>, 28},
});

const std::vector<NamedType>& layouts() {
  static const std::vector<NamedType> table = make_layouts();
  return table;
}

// A store through a pointer to one of two variables, among work on structs that alias analysis has to tell from it.
void write_choice_among(Writer& w, const StructUse& use, const DataType& type) {
  const Node kept = w.declare(w.input(kUint));
  use.write(w, type);
  const Node chosen = w.declare(w.address(w.declare(w.input(kUint))));
  w.branch(query(kRank), [&] { w.assign(chosen, w.address(kept)); });
  w.fill(pointee(chosen));
  use.write(w, type);
  w.store(kept);
}

Recipes in_every_layout(std::span<const StructUse> uses, Release since) {
  Recipes recipes;
  recipes.reserve(uses.size() * layouts().size());
  for (const StructUse& use : uses) {
    for (const NamedType& layout : layouts()) {
      Case one = sampled_case(use.test, use.test == "struct_layout" ? kLayoutRule : kStructRule, kUint,
                              formatted("{}.{}", layout.name, use.variant), use.period, since);
      one.rowless.kind = "struct";
      recipes.push_back({std::move(one), [&use, &layout](Writer& w) { use.write(w, layout.type); }});
    }
  }
  return recipes;
}

}  // namespace

Recipes struct_recipes() { return in_every_layout(kStructUses, kFirstRelease); }
Recipes struct_conversion_recipes() { return in_every_layout(kConversions, kSecondRelease); }

Recipes chosen_pointer_recipes() {
  Recipes recipes;
  for (const StructUse& use : kStructUses) {
    const size_t period = use.test == "struct_call" ? 24 : 256;  // Calls put the most beside it on the stack.
    for (const NamedType& layout : layouts()) {
      Case one = sampled_case("struct_beside_pointer", kStructRule, kUint,
                              formatted("{}.{}.{}", layout.name, use.test, use.variant), period, kSecondRelease);
      one.rowless.kind = "struct";
      recipes.push_back({std::move(one), [&use, &layout](Writer& w) { write_choice_among(w, use, layout.type); }});
    }
  }
  return recipes;
}

}  // namespace gauntlet::language
