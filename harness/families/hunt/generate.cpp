#include "families/hunt/generate.h"

#include <numeric>
#include <utility>

#include "base/text.h"
#include "families/hunt/values.h"
#include "families/program/flow_writer.h"
#include "families/program/well_formed.h"

namespace gauntlet::hunt {
namespace {

using namespace program;

enum class Move : uint8_t { compute, assign, control, meet, object, pointer, copy, function };

// How often a program makes each move. Faults of each sort need several statements of that sort to meet.
struct Style {
  std::array<size_t, 8> weights;
  size_t groups;
};

constexpr auto kStyles = std::to_array<Style>({
    {{1}, 2},                        // Straight arithmetic.
    {{10, 4, 3, 0, 1, 0, 0, 1}, 2},  // Arithmetic in control flow.
    {{0, 0, 3, 2}, 8},               // Control flow around barriers.
    {{0, 0, 3, 2}, 8},
    {{3, 3, 4, 3, 2, 1, 0, 1}, 4},  // Values that live across barriers.
    {{2, 5, 2, 0, 5, 3, 3, 3}, 2},  // Data and functions.
    {{2, 5, 2, 1, 5, 3, 3, 3}, 2},
});

constexpr size_t kDeepestNest = 4;
constexpr size_t kMostSharedBytes = 64;  // Of one work-item's object outside private memory.
constexpr size_t kMostSharedObjects = 4;
constexpr size_t kMostPrivateBytes = 512;
constexpr size_t kMostConstructs = 24;  // Each has a buffer.

Range drawn_range(const Style& style, Random& random) {
  constexpr std::array<Extents, 8> kGroups{
      {{64, 1, 1}, {64, 1, 1}, {32, 1, 1}, {36, 1, 1}, {16, 1, 1}, {8, 1, 1}, {8, 5, 1}, {4, 2, 3}}};
  const Extents local = kGroups[random.below(kGroups.size())];
  return {local[2] > 1 ? 3 : local[1] > 1 ? 2 : 1, {local[0] * style.groups, local[1], local[2]}, local};
}

class Generator {
 public:
  Generator(const Repertoire& repertoire, const Style& style, Random& random)
      : style_(style),
        writer_(repertoire.vocabulary, random, drawn_range(style, random)),
        draw_(repertoire, writer_),
        flow_(writer_, habits()) {
    for (const Meeting& meeting : meetings()) {
      const bool is_usual = meeting.way == Meeting::Way::local_barrier;
      meetings_.insert(meetings_.end(),
                       is_usual || ((meeting.features.empty() || draw_.takes_optional()) && draw_.one_in(3)) ? 1 : 0,
                       &meeting);
    }
    // As with operations, a few constructs meet each other more often than all would.
    std::generate_n(std::back_inserter(constructs_), 4 + draw_.below(12), [&] {
      const Construct& first = draw_.pick(constructs());
      return first.is_core ? &first : &draw_.pick(constructs());
    });
  }

  Tree generate() {
    moves_left_ = draw_.one_in(24) ? 40 + draw_.below(50) : 3 + draw_.below(14);
    flow_.with_exit([&] { statements(moves_left_); });
    if (has_trace_ || writer_.tree().variables.empty()) {
      flow_.store_trace();
    }
    writer_.tree().requires_group_size = draw_.one_in(12);
    return writer_.finish();
  }

 private:
  FlowWriter::Habits habits() {
    return {.divergent_value = [this] { return draw_.one_in(2) ? std::optional(draw_.index(4)) : std::nullopt; },
            .loop_hint = [this]() -> const Hint& { return draw_.one_in(6) ? hint_among(kLoopHints) : kNoHint; },
            .qualify = [this](Access& access, bool is_written) { qualify(access, is_written, true); }};
  }

  const Hint& hint_among(std::span<const Hint> hints) {
    const Hint& hint = draw_.pick(hints);
    return hint.language <= 120 || draw_.takes_optional() ? hint : kNoHint;
  }

  void qualify(Access& access, bool is_written, bool is_parameter) {
    access.is_const |= !is_written && draw_.one_in(2);
    access.is_volatile |= draw_.one_in(12);
    access.is_restrict = is_parameter && draw_.one_in(10);
    if (draw_.takes_optional() && access.space != Space::constant && draw_.one_in(3)) {
      access.space = Space::generic;
    }
  }

  void statements(size_t count) {
    draw_.in_scope([&] {
      for (; count > 0 && moves_left_ > 0; --count) {
        --moves_left_;
        make(next_move());
      }
    });
  }

  Move next_move() {
    size_t left = draw_.below(std::reduce(style_.weights.begin(), style_.weights.end()));
    size_t move = 0;
    while (left >= style_.weights[move]) {
      left -= style_.weights[move++];
    }
    return static_cast<Move>(move);
  }

  void make(Move move) {
    switch (move) {
      case Move::compute:
        return compute();
      case Move::assign:
        return assign();
      case Move::control:
        return control();
      case Move::meet:
        return meet();
      case Move::object:
        return object();
      case Move::pointer:
        return pointer();
      case Move::copy:
        return copy();
      case Move::function:
        return function();
    }
  }

  void compute() {
    std::optional<Node> value = draw_.operation();
    if (value && !value->has_setup() && draw_.one_in(3)) {
      value = draw_.operation(value).value_or(*value);
    }
    if (value) {
      const bool is_const = !value->has_setup() && draw_.one_in(4);
      draw_.offer(writer_.declare(value->type, value, {.is_const = is_const, .is_volatile = draw_.one_in(40)}));
    }
  }

  void assign() {
    const std::optional<Node> target = draw_.place([](const DataType& type) { return type.is_number(); }, true);
    const std::optional<Node> value =
        target ? draw_.operation(draw_.one_in(3) ? draw_.value(target->type) : *target) : std::nullopt;
    if (!value) {
      return compute();
    }
    if (value->type == target->type) {
      writer_.assign(*target, *value);
    } else if (value->type.number.width == target->type.number.width) {
      writer_.assign(*target, writer_.converted(writer_.declare(*value), target->type.number.element));
    }
  }

  void step() {
    has_trace_ = true;
    flow_.step();
    if (draw_.one_in(3)) {
      flow_.store_trace();
    }
  }

  void meet() {
    if (is_together_) {
      has_trace_ = true;
      flow_.meet(*draw_.pick(meetings_));
    }
  }

  void body() {
    ++depth_;
    step();
    draw_.in_scope([&] {
      if (flow_.counter() && draw_.one_in(2)) {
        draw_.offer(*flow_.counter(), false);
      }
      statements(1 + draw_.below(4));
    });
    --depth_;
  }

  // is_together_ is only a guess, which spares the interpreter most of the programs that it would reject.
  void control() {
    const Construct& construct = *draw_.pick(constructs_);
    if (!flow_.surroundings().allows(construct) || (construct.has_body() && depth_ == kDeepestNest) ||
        ++constructs_made_ > kMostConstructs) {
      return;
    }
    const bool was_together = is_together_;
    const bool was_uneven = is_uneven_;
    const bool divides = construct.spread == Spread::divergent;
    const bool is_inside_together =
        construct.is_never_entered() ||
        (is_uneven_ && construct.spread == Spread::trip && construct.flow == Flow::branch) ||
        (is_together_ && !divides);
    flow_.write(construct, [&] {
      is_together_ = is_inside_together;
      is_uneven_ = construct.is_loop() ? was_together && divides : was_uneven && !divides;
      construct.is_call() ? flow_.with_exit([&] { body(); }) : body();
    });
    is_together_ = was_together && (construct.has_body() || !divides);
    is_uneven_ = was_uneven;
    step();
  }

  void object() {
    const DataType type = draw_.aggregate_type();
    const bool is_shared = type.bytes <= kMostSharedBytes && draw_.one_in(2) && ++shared_objects_ <= kMostSharedObjects;
    if (!is_shared) {
      return type.bytes > kMostPrivateBytes ? compute() : draw_.offer(writer_.declare(draw_.aggregate(type)));
    }
    const DataType record = type.is_array() ? struct_of({type}) : type;
    switch (draw_.below(6)) {
      case 0:
        return draw_.offer(
            writer_.at_program_scope(type, draw_.takes_optional() && draw_.one_in(2) ? Space::global : Space::constant,
                                     writer_.constant(type)),
            false);
      case 1:
        return draw_.offer(writer_.argument(record));
      case 2:
        return draw_.offer(
            add_input(writer_.tree(), record, nullptr, draw_.one_in(2) ? Space::global : Space::constant));
      default:
        const Node own = writer_.own_object(record, draw_.one_in(3) ? Space::global : Space::local);
        writer_.assign(own, draw_.aggregate(record));
        return draw_.offer(own);
    }
  }

  // To one of two places, as a condition decides.
  void pointer() {
    const auto can_be_pointed_to = [](const std::optional<Node>& place) {
      return place && place->kind != Kind::lane && count_nodes(*place, [](const Node& node) {
                                                     return node.kind == Kind::member &&
                                                            node[0].type.kind == DataType::Kind::overlay;
                                                   }) == 0;
    };
    const std::optional<Node> first = draw_.place([](const DataType&) { return true; }, true);
    if (!can_be_pointed_to(first)) {
      return object();
    }
    const Node start = writer_.address(*first);
    DataType type = start.type;
    if (!first->type.is_array()) {
      qualify(type.access, !draw_.one_in(4), false);
    }
    const Node variable = writer_.declare(type, start);
    const std::optional<Node> second = draw_.place([&](const DataType& other) { return other == first->type; }, true);
    if (can_be_pointed_to(second) && is_assignable(type, writer_.address(*second).type)) {
      writer_.branch(draw_.index(2), [&] { writer_.assign(variable, writer_.address(*second)); });
    }
    draw_.offer(pointee(variable));
  }

  void copy() {
    if (const std::optional<Node> record =
            draw_.place([](const DataType& type) { return type.is_record(); }, draw_.one_in(2));
        !record) {
      object();
    } else if (access_to(writer_.tree(), *record).is_read_only() || root_is_fixed(*record) || draw_.one_in(2)) {
      draw_.offer(writer_.declare(*record));
    } else {
      writer_.assign(*record, draw_.value(record->type));
    }
  }

  bool root_is_fixed(const Node& place) {
    const Node* root = root_of(place);
    return root != nullptr && writer_.tree().variables[root->index].initialiser;
  }

  void function() {
    if (depth_ == kDeepestNest) {
      return compute();
    }
    const DataType drawn = draw_.one_in(2) ? draw_.aggregate_type(1) : DataType(draw_.number_type());
    const DataType type = drawn.is_array() ? struct_of({drawn}) : drawn;
    std::optional<Node> result;
    const auto start = [&] { return result = writer_.declare(draw_.value(type)); };
    const bool was_together = is_together_;
    ++depth_;
    const Node call = flow_.function_of(hint_among(kFunctionHints), start, [&] {
      flow_.with_exit([&] {
        draw_.in_scope([&] {
          draw_.offer(*result);
          statements(1 + draw_.below(4));
        });
      });
    });
    --depth_;
    is_together_ = was_together;
    const Node variable = writer_.declare(call);
    if (draw_.one_in(4)) {
      writer_.assign(variable, call);
    }
    draw_.offer(variable);
  }

  const Style& style_;
  Writer writer_;
  ValueDrawer draw_;
  FlowWriter flow_;
  std::vector<const Meeting*> meetings_;
  std::vector<const Construct*> constructs_;
  size_t moves_left_ = 0;
  size_t depth_ = 0;
  size_t constructs_made_ = 0;
  size_t shared_objects_ = 0;
  bool has_trace_ = false;
  bool is_together_ = true;
  bool is_uneven_ = false;  // All work-items started the loop around here, and they end it apart.
};

// An operation that no inputs make defined gets an operand of its own, or else gives way to a value.
void mend(Tree& tree, const Node* faulty, Random& random) {
  for (const size_t function : functions_of(tree)) {
    const auto fresh = [&](Type type, const ValueSet* values) {
      return function == 0 ? add_input(tree, type, values) : literal(type, 1 + random.below(2));
    };
    for_each_node(tree.functions[function].body, [&](Node& node) {
      if (&node != faulty) {
        return;
      }
      const size_t operand = random.below(node.children.size());
      if (node.children.size() == 1 || random.below(4) == 0) {
        node = fresh(node.type.number, nullptr);
      } else {
        node[operand] = fresh(node[operand].type.number, node.overload->values[operand]);
      }
    });
  }
}

// Nothing if it has a race, say, which is rare enough to be met by drawing another program.
std::optional<Results> settled(Tree& tree, Random& random) {
  for (;;) {
    try {
      return settle_inputs(tree, random, Stubborn::stop);
    } catch (const Undefined& flaw) {
      if (flaw.operation == nullptr) {
        return std::nullopt;
      }
      mend(tree, flaw.operation, random);
    }
  }
}

struct Dice {
  Dice(uint64_t seed, uint64_t number)
      : random(seed, formatted("hunt/{}", number), Scalar::i32), style(kStyles[random.below(kStyles.size())]) {}

  Random random;
  const Style& style;
};

}  // namespace

Answered generate(const Repertoire& repertoire, uint64_t seed, uint64_t number) {
  for (Dice dice(seed, number);;) {
    Tree tree = Generator(repertoire, dice.style, dice.random).generate();
    std::optional<Results> results = is_well_formed(tree) ? settled(tree, dice.random) : std::nullopt;
    if (results && stores_something(*results) && is_well_formed(tree)) {
      return {std::move(tree), std::move(*results)};
    }
  }
}

Tree sketch(const Repertoire& repertoire, uint64_t seed, uint64_t number) {
  Dice dice(seed, number);
  return Generator(repertoire, dice.style, dice.random).generate();
}

}  // namespace gauntlet::hunt
