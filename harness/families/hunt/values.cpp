#include "families/hunt/values.h"

namespace gauntlet::hunt {
namespace {

using program::kUint;
using program::Nodes;

// Optimisers look for these around any operation, so every program has them.
constexpr auto kCommonTests = std::to_array<std::string_view>(
    {"shr", "shl", "and", "lt", "eq", "add", "neg", "min", "max", "convert_int", "ternary"});

// They keep a kernel's parameters within what every full-profile device has.
constexpr size_t kMostInputs = 40;
constexpr size_t kMostArguments = 2;
constexpr size_t kMostOutputs = 24;
constexpr int kTriesForPlace = 6;

bool is_any_number(const DataType& type) { return type.is_number(); }

}  // namespace

// Each program draws on a few kinds and types only. So they meet each other often, and most programs are free of any
// one fault.
ValueDrawer::ValueDrawer(const Repertoire& repertoire, program::Writer& writer)
    : writer_(writer), random_(writer.random()), takes_optional_(one_in(5)) {
  std::vector<const OperationKind*> all;
  const bool has_floats = one_in(6) && std::ranges::any_of(repertoire.kinds, &OperationKind::is_floating);
  for (const OperationKind& kind : repertoire.kinds) {
    if (kind.is_floating != has_floats) {
      continue;
    }
    all.insert(all.end(), kind.is_optional && !takes_optional_ ? 0 : std::min<size_t>(kind.tests.size(), 3), &kind);
    if (std::ranges::any_of(kCommonTests, [&](std::string_view test) { return kind.tests.contains(test); })) {
      common_kinds_.push_back(&kind);
    }
  }
  std::generate_n(std::back_inserter(kinds_), 2 + below(6), [&] { return pick(all); });
  const int width = one_in(2) ? 1 : one_in(2) ? 2 << below(2) : pick(kWidths);
  std::generate_n(std::back_inserter(types_), 2, [&] {
    return Type{!has_floats ? pick(kIntegerScalars) : takes_optional_ ? pick(kFloats) : Scalar::f32, width};
  });
}

DataType ValueDrawer::dense_type(size_t bytes) {
  const size_t piece = std::min<size_t>(bytes, size_t{1} << below(4));
  const Scalar element = integer_of(8 * piece, one_in(2));
  const int count = bytes / piece;
  if (count == 1 || one_in(2)) {
    return Type{element, count};
  }
  return one_in(3) && count <= 4 ? program::struct_of(std::vector<DataType>(count, Type{element}))
                                 : program::array_of(Type{element}, count);
}

DataType ValueDrawer::aggregate_type(int depth) {
  const auto inner = [&]() -> DataType {
    if (depth > 1 && one_in(3)) {
      return aggregate_type(depth - 1);
    }
    return one_in(3) ? Type{pick(kIntegerScalars)} : number_type();
  };
  std::vector<DataType> members;
  switch (below(5)) {
    case 0:
      std::generate_n(std::back_inserter(members), 2, [&, bytes = size_t{2} << below(4)] { return dense_type(bytes); });
      return program::union_of(members);
    case 1:
    case 2:
      members.push_back(inner());
      return program::array_of(members.front(), 2 + below(3));
    default:
      std::generate_n(std::back_inserter(members), 1 + below(4), inner);
      return program::struct_of(members, one_in(12) ? 32 : 1);
  }
}

void ValueDrawer::offer(Node place, bool may_change) {
  const bool is_fixed = !may_change || program::access_to(writer_.tree(), place).is_read_only();
  held_.push_back({std::move(place), !is_fixed});
}

void ValueDrawer::in_scope(const program::Write& write) {
  const size_t outer = held_.size();
  write();
  for (size_t index = held_.size(); index-- > outer;) {
    const Node place = held_[index].place;
    const size_t stores = place.type.is_aggregate() ? 2 : held_[index].is_used && !one_in(8) ? 0 : 1;
    for (size_t count = 0; count < stores && outputs_ < kMostOutputs; ++count, ++outputs_) {
      writer_.store(descend(place, is_any_number));
    }
  }
  held_.resize(outer);
}

Node ValueDrawer::descend(Node place, const std::function<bool(const DataType&)>& is_wanted) {
  for (;;) {
    const DataType type = place.type;
    if (is_wanted(type) && (!type.is_aggregate() || one_in(2))) {
      return place;
    }
    if (type.is_array() && one_in(2)) {
      Node subscript = index(type.length);
      place = program::element(std::move(place), std::move(subscript));
    } else if (type.is_aggregate() || (type.is_number() && type.number.is_vector())) {
      place = program::part(std::move(place), below(type.is_number() ? type.number.width : type.count()));
    } else {
      return place;
    }
  }
}

std::optional<Node> ValueDrawer::place(const std::function<bool(const DataType&)>& is_wanted, bool to_write) {
  for (int tries = 0; tries < kTriesForPlace && !held_.empty(); ++tries) {
    const size_t chosen = held_.size() - 1 - below(one_in(2) ? std::min<size_t>(held_.size(), 2) : held_.size());
    if (to_write && !held_[chosen].may_change) {
      continue;
    }
    if (Node found = descend(held_[chosen].place, is_wanted); is_wanted(found.type)) {
      held_[chosen].is_used = !to_write;
      return found;
    }
  }
  return std::nullopt;
}

Node ValueDrawer::leaf(Type type, const ValueSet* values) {
  if (one_in(12) && arguments_ < kMostArguments) {
    ++arguments_;
    Node argument = writer_.argument(type);
    writer_.tree().variables.back().values = values;
    return argument;
  }
  return inputs_++ < kMostInputs ? writer_.input(type, values) : writer_.constant(type, values);
}

Node ValueDrawer::value(const DataType& type, const ValueSet* values) {
  const auto is_same = [&](const DataType& other) { return other == type; };
  if (std::optional<Node> shared = one_in(2) && !type.is_array() ? place(is_same, false) : std::nullopt) {
    return std::move(*shared);
  }
  if (type.is_aggregate()) {
    return aggregate(type);
  }
  return one_in(2) ? writer_.constant(type, values) : leaf(type.number, values);
}

// In order, or with designators in any order. Either may leave parts out.
Node ValueDrawer::aggregate(const DataType& type) {
  if (one_in(6)) {
    return writer_.constant(type);
  }
  Node made{.kind = program::Kind::initialiser, .type = type, .index = one_in(3) ? size_t{1} : 0};
  const size_t count = type.kind == DataType::Kind::overlay ? 1 : one_in(4) ? 1 + below(type.count()) : type.count();
  const size_t first = made.index * below(type.count());
  for (size_t number = first; number < first + count; ++number) {
    made.values.push_back(number % type.count());
    made.children.push_back(value(type.part(number % type.count())));
  }
  return made;
}

Node ValueDrawer::index(size_t bound) {
  std::vector<const Node*> scalars;
  for (const Held& one : held_) {
    if (one.place.type.is_scalar()) {
      scalars.push_back(&one.place);
    }
  }
  Node source = !scalars.empty() && !one_in(3) ? writer_.converted(*pick(scalars), Scalar::u32)
                : one_in(2)                    ? program::query(program::kRank)
                                               : leaf(kUint, nullptr);
  return std::has_single_bit(bound) ? writer_.op("and", std::move(source), bound - 1)
                                    : writer_.op("rem", std::move(source), bound);
}

Node ValueDrawer::subject() {
  if (std::optional<Node> old = one_in(6) ? std::nullopt : place(is_any_number, false)) {
    return std::move(*old);
  }
  const Type type = number_type();
  if (!type.is_vector() && one_in(8)) {
    const program::WorkItemQuery& asked = program::work_item_functions()[1 + below(3) * 2 + below(2)];
    const bool may_ask = asked.needs.language <= 120 || takes_optional_;
    return writer_.converted(may_ask ? program::query(asked, {program::uint_literal(one_in(4) ? below(3) : 0)})
                                     : program::query(program::kItem),
                             type.element);
  }
  return one_in(8) ? writer_.constant(type) : leaf(type, nullptr);
}

std::optional<Node> ValueDrawer::operation(std::optional<Node> subject) {
  const Node first = subject ? std::move(*subject) : this->subject();
  for (int tries = 0; tries < kTriesForPlace; ++tries) {
    const OperationKind& kind = *pick(one_in(3) ? common_kinds_ : kinds_);
    if (const auto uses = kind.uses.find(first.type.number); uses != kind.uses.end()) {
      // A minor row is another spelling of one that is there already, so it gets a second draw against it.
      Use use = pick(uses->second);
      use = use.overload->operation->is_minor ? pick(uses->second) : use;
      const Overload& overload = *use.overload;
      Nodes operands;
      for (size_t operand = 0; operand < overload.arity; ++operand) {
        operands.push_back(operand == use.operand ? first
                                                  : value(overload.operands[operand], overload.values[operand]));
      }
      return program::operation(overload, std::move(operands));
    }
  }
  return std::nullopt;
}

}  // namespace gauntlet::hunt
