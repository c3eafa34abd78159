// Pointers into a work-item's own array of four, in every address space.
#include "base/text.h"
#include "kit/builds.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kPointerRule{"operators-indirection",
                            "Pointers are made, moved, compared and followed as in C99, in each address space."};
constexpr Rule kAlignmentRule{"alignment-of-types",
                              "A variable is aligned to its size, and a 3-vector has that of a 4-vector."};
constexpr size_t kElements = 4;

// What a use has to work with.
struct Stage {
  Writer& w;
  Type type;
  Space space;
  bool is_generic;
  Node array = new_array(space);
  DataType pointer = pointer_to(type, {is_generic ? Space::generic : space});

  Node new_array(Space where) const {
    Node made = part(w.own_object(struct_of({array_of(type, kElements)}), where), 0);
    if (where != Space::constant) {
      w.fill(made);
    }
    return made;
  }
  Node to(size_t index) const { return w.address(part(array, index)); }
  Node to_any() const { return w.declare(pointer, w.address(element(array, w.input_below(kElements)))); }

  // It is read, and where that is possible it is changed and the array is read.
  void use(const Node& place) const {
    w.store(place);
    if (space != Space::constant) {
      w.fill(place);
      w.store(array);
    }
  }
};

struct PointerUse {
  std::string_view test;
  void (*write)(const Stage&);
};

constexpr auto kPointerUses = std::to_array<PointerUse>({
    {"pointer_walk",
     [](const Stage& s) {
       Writer& w = s.w;
       const Node total = w.declare(literal(s.type, 0));
       const Node end = w.declare(s.pointer, s.to(kElements));
       w.loop(
           s.to_any(),
           [&](const Node& at) {
             return Node{Kind::earlier_place, kInt, {at, end}};
           },
           [&](const Node& at) { return w.address(part(at, 1)); },
           [&](const Node& at) {
             w.assign(total, w.op_in_place("xor", {total, pointee(at)}));
           });
       w.store(total);
     }},
    {"pointer_backwards",
     [](const Stage& s) {
       const Node end = s.w.declare(s.pointer, s.to(kElements));
       const Node back = s.w.declare(s.w.converted(s.w.op("not", {s.w.input_below(kElements)}), Scalar::i8));
       s.use(element(end, back));
     }},
    {"pointer_select",
     [](const Stage& s) {
       const Node other = s.new_array(s.space);
       const Node chosen = s.w.declare(s.pointer, s.to(1));
       s.w.branch(s.w.input_below(2), [&] { s.w.assign(chosen, s.w.address(part(other, 2))); });
       s.use(pointee(chosen));
     }},
    {"pointer_alias",
     [](const Stage& s) {
       const Node first = s.to_any();
       s.w.store(pointee(first));
       s.use(pointee(s.to_any()));
       s.w.store(pointee(first));
     }},
    {"pointer_table",
     [](const Stage& s) {
       const Node table = s.w.declare(initialiser(array_of(s.pointer, 4), {s.to(2), s.to(0), s.to(3), s.to(1)}));
       s.use(pointee(element(table, s.w.input_below(4))));
     }},
    {"pointer_indirect",
     [](const Stage& s) {
       const Node first = s.to_any();
       const Node second = s.to_any();
       const Node either = s.w.declare(s.w.address(first));
       s.w.branch(s.w.input_below(2), [&] { s.w.assign(either, s.w.address(second)); });
       s.w.assign(pointee(either), s.to(3));
       s.use(pointee(first));
     }},
    {"pointer_member",
     [](const Stage& s) {
       const DataType holder = struct_of({Type{Scalar::u8}, s.pointer});
       const Node first = s.w.declare(initialiser(holder, {literal({Scalar::u8}, 1), s.to_any()}));
       const Node copy = s.w.declare(initialiser(holder, {literal({Scalar::u8}, 2), s.to(0)}));
       s.w.branch(s.w.input_below(2), [&] { s.w.assign(copy, first); });
       s.use(pointee(part(copy, 1)));
     }},
    {"pointer_compare",
     [](const Stage& s) {
       const Nodes pair{s.to_any(), s.to_any()};
       for (const Kind kind : {Kind::same_place, Kind::earlier_place, Kind::distance}) {
         s.w.store({kind, kInt, pair});
       }
     }},
    // The first object of an address space may have the address 0, and is still no null pointer.
    {"pointer_null",
     [](const Stage& s) {
       const Node maybe = s.w.declare(null_pointer(s.pointer));
       s.w.branch(s.w.op("ne", s.w.op("rem", query(kItem), 3), 1), [&] { s.w.assign(maybe, s.to(0)); });
       s.w.branch(
           {Kind::same_place, kInt, {maybe, null_pointer(s.pointer)}}, [] {}, [&] { s.w.store(pointee(maybe)); });
     }},
    {"pointer_bytes",
     [](const Stage& s) {
       const Node bytes = s.w.declare(cast(pointer_to(Type{Scalar::u8}, s.pointer.access), s.to_any()));
       s.use(element(bytes, s.w.input_below(std::bit_floor(s.type.width * bytes_of(s.type.element)))));
     }},
    {"pointer_across_barrier",
     [](const Stage& s) {
       const Node kept = s.to_any();
       s.w.add(statement(Kind::barrier, {}, kLocalFence | kGlobalFence));
       s.use(pointee(kept));
     }},
});

template <Space kSpace>
void write_table_at_program_scope(Writer& w, Type type) {
  const DataType row = array_of(type, kElements);
  const Node data = w.at_program_scope(row, kSpace, w.constant(row));
  const Node pointers =
      initialiser(array_of(pointer_to(type, {kSpace}), 2), {w.address(part(data, 3)), w.address(part(data, 1))});
  const Node table = w.at_program_scope(pointers.type, kSpace, pointers);
  w.store(pointee(element(table, w.input_below(2))));
}

void write_variable_at_program_scope(Writer& w, Type type) {
  const Node own =
      element(w.at_program_scope(array_of(type, w.tree().range.items()), Space::global, std::nullopt), query(kItem));
  w.fill(own);
  w.add(statement(Kind::barrier, {}, kGlobalFence));
  w.store(own);
}

// Between bytes, which a compiler that packed its variables would show by.
void write_alignment(Writer& w, Type type, Space space) {
  for (const Type one : {Type{Scalar::u8}, type, Type{Scalar::u8}, type}) {
    const Node variable = space == Space::constant ? w.at_program_scope(one, space, w.constant(one))
                          : space == Space::local  ? part(w.local_array(array_of(one, 1)), 0)
                                                   : w.declare(w.input(one));
    w.store({Kind::misalignment, kUint, {w.address(variable)}});
    if (one == type) {
      w.store({Kind::size_of, kUint, {variable}});
    }
  }
}

void add_alignments(Recipes& recipes) {
  for (const Scalar element : kUnsignedIntegers) {
    for (const int width : kWidths) {
      for (const Space space : {Space::of_item, Space::local, Space::constant}) {
        recipes.push_back({sampled_case("pointer_alignment", kAlignmentRule, {element, width},
                                        std::string(name_of(space)), width == 16 ? 1 : 3),
                           [=](Writer& w) {
                             write_alignment(w, {element, width}, space);
                           }});
      }
    }
  }
}

// A driver may keep a program's own constants in another place once a kernel takes a pointer to constant memory.
void write_constants_beside_argument(Writer& w, Type type, Space space) {
  const DataType row = array_of(type, kElements);
  const Node table =
      space == Space::constant ? w.at_program_scope(row, space, w.constant(row)) : w.declare(w.constant(row));
  w.store(element(table, w.input_below(kElements)));
  w.store(part(table, kElements - 1));
  w.store(w.own_object(type, Space::constant));
}

void add_constants_beside_arguments(Recipes& recipes) {
  constexpr auto kTypes =
      std::to_array<Type>({kInt, {Scalar::u8, 3}, {Scalar::i16, 8}, {Scalar::i32, 16}, {Scalar::u64, 4}});
  for (const Type type : kTypes) {
    for (const Space space : {Space::of_item, Space::constant}) {
      for (const NamedBuild& build : {NamedBuild{}, kOptDisable}) {
        const std::string variant = Variant{.space = name_of(space), .build = build.name}.name();
        recipes.push_back({sampled_case("pointer_beside_constants", kPointerRule, type, variant,
                                        type.width == 16 ? 1 : 3, kSecondRelease),
                           [=](Writer& w) { write_constants_beside_argument(w, type, space); }});
        recipes.back().one.build = build.build;
      }
    }
  }
}

}  // namespace

Recipes pointer_recipes() {
  constexpr auto kTypes = std::to_array<Type>(
      {kInt, {Scalar::u8}, {Scalar::i16}, {Scalar::u64}, {Scalar::u8, 3}, {Scalar::i16, 2}, {Scalar::u32, 4}});
  constexpr std::array kSpaces{Space::of_item, Space::local, Space::global, Space::constant};
  Recipes recipes;
  for (const PointerUse& use : kPointerUses) {
    for (const Type type : kTypes) {
      for (size_t place = 0; place + 1 < 2 * kSpaces.size(); ++place) {  // Nothing generic points to constant memory.
        const Space space = kSpaces[place % kSpaces.size()];
        const bool is_generic = place >= kSpaces.size();
        recipes.push_back(
            {sampled_case(use.test, kPointerRule, type, formatted("{}{}", name_of(space), is_generic ? ".generic" : ""),
                          type == kInt ? 1 : 8),
             [=, &use](Writer& w) {
               use.write({w, type, space, is_generic});
             }});
      }
    }
  }
  for (const Type type : kTypes) {
    for (const auto& [name, write] :
         {std::pair<const char*, void (*)(Writer&, Type)>{"constant", write_table_at_program_scope<Space::constant>},
          {"global", write_table_at_program_scope<Space::global>},
          {"written", write_variable_at_program_scope}}) {
      recipes.push_back({sampled_case("pointer_program_scope", kPointerRule, type, name, type == kInt ? 1 : 3),
                         [type, make = write](Writer& w) { make(w, type); }});
      // A driver that cannot work out an address may give up on the program's other initialisers.
      recipes.back().one.fusing.alters_program = true;
    }
  }
  add_alignments(recipes);
  add_constants_beside_arguments(recipes);
  return recipes;
}

}  // namespace gauntlet::language
