// Unions of two members. One is written, and the other, which is no larger and comes first, is read.
#include "base/text.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kUnionRule{"reinterpreting-types-using-unions",
                          "A member of a union reads the bytes that were stored through another."};

constexpr size_t kRead = 0;
constexpr size_t kWritten = 1;

struct NamedUnion {
  std::string name;
  DataType type;
};

std::vector<NamedUnion> make_unions() {
  const auto number = [](Type type) { return NamedUnion{type.name(), type}; };
  const auto array = [](Type type, size_t length) {
    return NamedUnion{formatted("{}x{}", type.name(), length), array_of(type, length)};
  };
  const Type byte{Scalar::u8};
  const Type half_word{Scalar::i16};
  const std::vector<NamedUnion> members{number({Scalar::i8}),
                                        number(half_word),
                                        number(kUint),
                                        number({Scalar::i64}),
                                        number({Scalar::u8, 4}),
                                        number({Scalar::i16, 4}),
                                        number({Scalar::u32, 2}),
                                        number({Scalar::u64, 2}),
                                        array(byte, 4),
                                        array(half_word, 4),
                                        array(kInt, 2),
                                        array(kUint, 4),
                                        {"ucharucharshort", struct_of({byte, byte, half_word})},
                                        {"intint", struct_of({kInt, kInt})}};
  std::vector<NamedUnion> unions;
  for (const NamedUnion& read : members) {
    for (const NamedUnion& written : members) {
      if (&read != &written && read.type.bytes <= written.type.bytes) {
        unions.push_back({read.name + '_' + written.name, union_of({read.type, written.type})});
      }
    }
  }
  return unions;
}

Node written_in(Writer& w, const DataType& type, Space space) {
  Node object = w.own_object(type, space);
  w.fill(part(object, kWritten));
  return object;
}

Node designated_constant(Writer& w, const DataType& type) {
  return {Kind::initialiser, type, {w.constant(type.part(kWritten))}, 1, {kWritten}};
}

// The other member is read again after one part of the written one has changed.
template <Space kSpace>
void write_and_read(Writer& w, const DataType& type) {
  const Node object = written_in(w, type, kSpace);
  w.store(part(object, kRead));
  const Node written = part(object, kWritten);
  w.fill(written.type.is_array()    ? element(written, w.input_below(written.type.length))
         : written.type.is_scalar() ? written
                                    : part(written, 0));
  w.store(part(object, kRead));
}

struct UnionUse {
  std::string_view test;
  std::string_view variant;
  void (*write)(Writer&, const DataType&);
};

constexpr auto kUnionUses = std::to_array<UnionUse>({
    {"union_read", "private", write_and_read<Space::of_item>},
    {"union_read", "local", write_and_read<Space::local>},
    {"union_read", "global", write_and_read<Space::global>},
    {"union_initialiser", "private",
     [](Writer& w, const DataType& type) { w.store(w.declare(designated_constant(w, type))); }},
    {"union_initialiser", "constant",
     [](Writer& w, const DataType& type) {
       const Node values = initialiser(array_of(type, 2), {designated_constant(w, type), designated_constant(w, type)});
       const Node table = w.at_program_scope(values.type, Space::constant, values);
       w.store(element(table, w.input_below(2)));
     }},
    {"union_copy", "private",
     [](Writer& w, const DataType& type) {
       const Node copy = w.declare(designated_constant(w, type));
       const Node source = written_in(w, type, Space::of_item);
       w.branch(w.input_below(2), [&] { w.assign(copy, source); });
       w.store(copy);
     }},
    {"union_copy", "global", [](Writer& w, const DataType& type) { w.store(w.declare(w.input(type))); }},
    {"union_call", "noinline",
     [](Writer& w, const DataType& type) {
       const Node function =
           w.define({type}, type, kNoInline, [&](const Nodes& p) { w.add(statement(Kind::return_now, {p[0]})); });
       w.store(w.declare(Writer::call(function, {written_in(w, type, Space::of_item)})));
     }},
    {"union_argument", "read",
     [](Writer& w, const DataType& type) {
       w.store(w.argument(Type{Scalar::u8}));
       w.store(w.argument(type));
     }},
});

}  // namespace

Recipes union_recipes() {
  static const std::vector<NamedUnion> unions = make_unions();
  Recipes recipes;
  for (const UnionUse& use : kUnionUses) {
    for (const NamedUnion& one : unions) {
      recipes.push_back({sampled_case(use.test, kUnionRule, kUint, formatted("{}.{}", one.name, use.variant), 7),
                         [&use, &one](Writer& w) { use.write(w, one.type); }});
      recipes.back().one.rowless.kind = "union";
    }
  }
  return recipes;
}

}  // namespace gauntlet::language
