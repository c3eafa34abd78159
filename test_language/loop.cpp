// What optimisers do to loops: reductions, formulas, unrolling, and calls of memset and memmove.
#include "base/text.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kLoopRule{"the-opencl-c-programming-language",
                         "A loop gives what its trips give one after the other, as in C99."};

// A vectorised loop has a body of 16 and a rest.
constexpr size_t kUsualTrips = 19;

enum class Trips : uint8_t { literal, uniform, divergent };
constexpr std::array kAllTrips{Trips::literal, Trips::uniform, Trips::divergent};
constexpr std::string_view trips_name(Trips trips) {
  return std::array{"literal", "uniform", "divergent"}[static_cast<size_t>(trips)];
}

// At most so many. Divergent counts differ by up to `spread`.
Node trip_count(Writer& w, Trips trips, uint32_t most, uint32_t spread = UINT32_MAX) {
  if (trips == Trips::literal) {
    return uint_literal(most);
  }
  const bool is_uniform = trips == Trips::uniform;
  return w.declare(w.table(is_uniform ? Variable::Owner::nobody : Variable::Owner::item, [&](size_t) {
    return most - (is_uniform ? 0 : w.random().below(std::min(most, spread) + 1));
  }));
}

// Element `index` of a work-item's part of a buffer.
Node own_element(Writer& w, const Node& buffer, const Node& index) {
  return element(buffer, w.op("add", {w.op("mul", query(kItem), buffer.type.length / w.tree().range.items()), index}));
}

void stir(Writer& w, const Node& value, const Node& with) {
  const Type type = value.type.number;
  const Node addend = w.converted(with, type.element);
  w.assign(value, w.op_in_place("add", {w.op_in_place("mul", {value, literal(type, 5)}), addend}));
}

enum class Operands : uint8_t { by_trip, invariant, literal };

void write_accumulator(Writer& w, const Overload& overload, size_t carried, Operands operands, Trips trips) {
  const Node total = w.declare(w.input(overload.operands[carried], overload.values[carried]));
  w.count_to(trip_count(w, trips, kUsualTrips), [&](const Node& trip) {
    Nodes values;
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      const Type type = overload.operands[operand];
      if (operand == carried || operands == Operands::literal) {
        values.push_back(operand == carried ? total : w.constant(type, overload.values[operand]));
      } else if (operands == Operands::invariant) {
        values.push_back(w.input(type, overload.values[operand]));
      } else {
        const Node buffer = add_buffer(w.tree(), type, kReadOnlyGlobal, Variable::Owner::item, kUsualTrips);
        w.tree().variables.back().values = overload.values[operand];
        values.push_back(own_element(w, buffer, trip));
      }
    }
    w.assign(total, w.converted(operation(overload, values), total.type.number.element));
  });
  w.store(total);
}

void add_accumulators(const Operation& row, std::string_view test, Recipes& recipes) {
  constexpr std::array<std::tuple<std::string_view, Operands, Trips>, 4> kStyles{
      {{"by_trip.uniform", Operands::by_trip, Trips::uniform},
       {"by_trip.literal", Operands::by_trip, Trips::literal},
       {"invariant.divergent", Operands::invariant, Trips::divergent},
       {"constant.uniform", Operands::literal, Trips::uniform}}};
  for (const Overload* overload : vocabulary().overloads_named(row.name)) {
    const Type type = overload->type;
    if (overload->form->scalars != 0 || (type.is_vector() && (type.width > 4 || type.bytes() != 4))) {
      continue;
    }
    // As a divisor or a bound, an accumulator soon leaves the domain.
    for (size_t carried = 0; carried < (row.domain ? 1 : overload->arity); ++carried) {
      for (const auto& [style, operands, trips] : std::span(kStyles).subspan(overload->arity == 1 ? 1 : 0)) {
        Recipe& recipe = recipes.emplace_back(
            Recipe{sampled_case(test, kLoopRule, type, formatted("{:c}.{}", 'a' + carried, style), 12),
                   [overload, carried, from = operands, count = trips](Writer& w) {
                     write_accumulator(w, *overload, carried, from, count);
                   }});
        recipe.one.since = std::max(kFirstRelease, row.since);
      }
    }
  }
}

// What a trip adds to a total, from the counter, a second total and an invariant.
struct Term {
  std::string_view name;
  Node (*value)(Writer&, const Node& counter, const Node& inner, const Node& fixed);
};

constexpr auto kTerms = std::to_array<Term>({
    {"invariant", [](Writer&, const Node&, const Node&, const Node& fixed) { return fixed; }},
    {"counter", [](Writer&, const Node& counter, const Node&, const Node&) { return counter; }},
    {"square",
     [](Writer& w, const Node& counter, const Node&, const Node&) {
       return w.op("mul", {counter, counter});
     }},
    {"cube",
     [](Writer& w, const Node& counter, const Node&, const Node&) {
       return w.op("mul", {w.op("mul", {counter, counter}), counter});
     }},
    {"sum", [](Writer&, const Node&, const Node& inner, const Node&) { return inner; }},
});

// An unsigned counter that runs until it equals its bound may wrap around on the way.
void write_formula(Writer& w, Type type, const Term& term, std::string_view comparison, int stride) {
  const Type wide{bits_of(type.element) == 64 ? Scalar::u64 : Scalar::u32};
  const bool may_wrap = comparison == "ne" && !is_signed(type.element);
  const Node first =
      w.declare(may_wrap ? w.input(type) : w.converted(w.op("add", w.input_below(16), 52), type.element));
  const Node way = w.converted(w.op("mul", w.input_below(16), std::abs(stride)), type.element);
  const std::string_view onward = stride > 0 ? "add" : "sub";
  const Node bound = w.declare(w.op_in_place(onward, {first, way}));
  const Node fixed = w.declare(w.input(wide));
  const Node total = w.declare(literal(wide, 0));
  const Node inner = w.declare(fixed);
  w.loop(
      first,
      [&](const Node& counter) {
        return w.op(comparison, stride > 0 ? Nodes{counter, bound} : Nodes{bound, counter});
      },
      [&](const Node& counter) {
        return w.op_in_place(onward, {counter, literal(type, std::abs(stride))});
      },
      [&](const Node& counter) {
        const Node widened = w.converted(counter, wide.element);
        w.assign(inner, w.op("add", {inner, widened}));
        w.assign(total, w.op("add", {total, term.value(w, widened, inner, fixed)}));
      });
  w.store(total);
}

void add_formulas(Recipes& recipes) {
  for (const Scalar element : kIntegerScalars) {
    for (const Term& term : kTerms) {
      for (const std::string_view comparison : {"lt", "le", "ne"}) {
        for (const int stride : {1, 3, -1, -3}) {
          const std::string name =
              formatted("{}.{}.{}{}", term.name, comparison, stride > 0 ? "up" : "down", std::abs(stride));
          recipes.push_back({sampled_case("loop_formula", kLoopRule, {element}, name, 5),
                             [=, &term](Writer& w) { write_formula(w, {element}, term, comparison, stride); }});
        }
      }
    }
  }
}

// They count until no bit is left, as popcount, clz and ctz do.
void add_bit_counts(Recipes& recipes) {
  for (const Scalar element : kUnsignedIntegers) {
    for (const std::string_view step : {"and", "shr", "shl"}) {
      recipes.push_back(
          {sampled_case("loop_bits", kLoopRule, {element}, std::string(step), 1), [=](Writer& w) {
             const Node one = literal({element}, 1);
             const Node count = w.declare(uint_literal(0));
             w.tree().most_trips = 66;
             w.loop(
                 w.input(Type{element}), [&](const Node& bits) { return w.op("ne", bits, 0); },
                 [&](const Node& bits) {
                   return w.op_in_place(step, {bits, step == "and" ? w.op_in_place("sub", {bits, one}) : one});
                 },
                 [&](const Node&) { w.assign(count, w.op("add", count, 1)); });
             w.store(count);
           }});
    }
  }
}

void add_unrolled(Recipes& recipes) {
  constexpr std::array<std::pair<std::string_view, Kind>, 3> kExits{
      {{"", Kind::block}, {".break", Kind::break_out}, {".continue", Kind::go_on}}};
  for (const Hint& hint : kLoopHints) {
    for (const Trips trips : kAllTrips) {
      for (const auto& [name, jump] : kExits) {
        recipes.push_back({sampled_case("loop_unrolled", kLoopRule, kUint,
                                        formatted("{}.{}{}", hint.name, trips_name(trips), name), 1),
                           [&hint, trips, exit = jump](Writer& w) {
                             const Node value = w.declare(w.input(kUint));
                             w.count_to(
                                 trip_count(w, trips, 11),
                                 [&](const Node& trip) {
                                   stir(w, value, trip);
                                   w.branch(w.op("eq", w.op("and", value, 7), 0), [&] { w.add(statement(exit)); });
                                   stir(w, value, w.op("shr", value, 9));
                                 },
                                 hint);
                             w.store(value);
                           }});
      }
    }
  }
}

// The first loop's result is stored between the two, and the second has the hint.
void write_sequence(Writer& w, std::array<Trips, 2> trips, const Hint& hint) {
  for (const bool is_first : {true, false}) {
    const Node value = w.declare(w.input(kUint));
    w.count_to(
        trip_count(w, trips[is_first ? 0 : 1], 11),
        [&](const Node& trip) {
          stir(w, value, trip);
          if (is_first) {
            w.branch(w.op("eq", w.op("and", value, 7), 0), [&] { w.add(statement(Kind::go_on)); });
          }
          stir(w, value, w.op("shr", value, 9));
        },
        is_first ? kNoHint : hint);
    w.store(value);
  }
}

void add_sequences(Recipes& recipes) {
  for (const Trips first : kAllTrips) {
    for (const Trips second : kAllTrips) {
      for (const Hint& hint : kLoopHints) {
        const std::string name = formatted("{}.{}.{}", trips_name(first), hint.name, trips_name(second));
        recipes.push_back(
            {sampled_case("loop_sequence", kLoopRule, kUint, name, first == second ? 1 : 3), [=, &hint](Writer& w) {
               write_sequence(w, {first, second}, hint);
             }});
      }
    }
  }
}

// Some drivers end a loop, or all of a kernel's loops, after 65,535 trips.
void add_nested_and_long(Recipes& recipes) {
  const auto nested = [](Trips outer, std::optional<Trips> inner, uint32_t trips) {
    return [=](Writer& w) {
      w.tree().most_trips = trips + 1;
      const Node value = w.declare(w.input(kUint));
      const Node outer_count = trip_count(w, outer, trips, 5);
      w.count_to(outer_count, [&](const Node& row) {
        w.count_to(inner ? trip_count(w, *inner, trips, 5) : row, [&](const Node& column) {
          stir(w, value, w.op("xor", {row, column}));
        });
      });
      w.store(value);
    };
  };
  for (const Trips outer : kAllTrips) {
    for (const std::optional<Trips> inner : {std::optional(Trips::literal), {Trips::uniform}, {Trips::divergent}, {}}) {
      const std::string name = formatted("{}.{}", trips_name(outer), inner ? trips_name(*inner) : "triangle");
      recipes.push_back({sampled_case("loop_nested", kLoopRule, kUint, name, 1), nested(outer, inner, 6)});
    }
  }
  constexpr uint32_t kLong = 70'000;
  constexpr Range kFew{.global = {2, 1, 1}, .local = {2, 1, 1}};
  for (const Trips trips : kAllTrips) {
    recipes.push_back({sampled_case("loop_long", kLoopRule, kUint, std::string(trips_name(trips)), 1),
                       [=](Writer& w) {
                         w.tree().most_trips = kLong + 1;
                         const Node value = w.declare(w.input(kUint));
                         w.count_to(trip_count(w, trips, kLong, 100), [&](const Node& trip) { stir(w, value, trip); });
                         w.store(value);
                       },
                       kFew});
    recipes.push_back({sampled_case("loop_long", kLoopRule, kUint, formatted("{0}.{0}", trips_name(trips)), 1),
                       nested(trips, trips, 270), kFew});
  }
}

// What a trip stores, and where, in an array of which it may use one element more than there are trips.
struct ArrayLoop {
  std::string_view name;
  void (*trip)(Writer&, const Node& array, const Node& at, const Node& count);
};

constexpr auto kArrayLoops = std::to_array<ArrayLoop>({
    {"zero", [](Writer& w, const Node& array, const Node& at,
                const Node&) { w.assign(element(array, at), literal(array.type.part().number, 0)); }},
    {"fill", [](Writer& w, const Node& array, const Node& at,
                const Node&) { w.assign(element(array, at), w.input(array.type.part())); }},
    {"move_down", [](Writer& w, const Node& array, const Node& at,
                     const Node&) { w.assign(element(array, at), element(array, w.op("add", at, 1))); }},
    {"smear_up", [](Writer& w, const Node& array, const Node& at,
                    const Node&) { w.assign(element(array, w.op("add", at, 1)), element(array, at)); }},
    {"move_up",
     [](Writer& w, const Node& array, const Node& at, const Node& count) {
       const Node to = w.op("sub", {count, at});
       w.assign(element(array, to), element(array, w.op("sub", to, 1)));
     }},
    {"running_xor",
     [](Writer& w, const Node& array, const Node& at, const Node&) {
       const Node next = element(array, w.op("add", at, 1));
       w.assign(next, w.op_in_place("xor", {next, element(array, at)}));
     }},
});

void write_array_loop(Writer& w, Type type, Space space, const ArrayLoop& loop, Trips trips) {
  constexpr size_t kLength = 12;
  const Node array = part(w.own_object(struct_of({array_of(type, kLength)}), space), 0);
  const Node source = add_buffer(w.tree(), type, kReadOnlyGlobal, Variable::Owner::item, kLength);
  const Node target = add_buffer(w.tree(), type, {Space::global}, Variable::Owner::item, kLength);
  w.count_to(uint_literal(kLength), [&](const Node& at) { w.assign(element(array, at), own_element(w, source, at)); });
  const Node count = trip_count(w, trips, kLength - 1);
  w.count_to(count, [&](const Node& at) { loop.trip(w, array, at, count); });
  w.count_to(uint_literal(kLength), [&](const Node& at) { w.assign(own_element(w, target, at), element(array, at)); });
}

void add_array_loops(Recipes& recipes) {
  for (const Type type :
       {Type{Scalar::u8}, {Scalar::i16}, {Scalar::u32}, {Scalar::i64}, {Scalar::u8, 3}, {Scalar::u32, 2}}) {
    for (const Space space : {Space::of_item, Space::local, Space::global}) {
      for (const ArrayLoop& loop : kArrayLoops) {
        for (const Trips trips : kAllTrips) {
          recipes.push_back({sampled_case("loop_array", kLoopRule, type,
                                          formatted("{}.{}.{}", name_of(space), loop.name, trips_name(trips)), 5),
                             [=, &loop](Writer& w) { write_array_loop(w, type, space, loop, trips); }});
        }
      }
    }
  }
}

}  // namespace

Recipes loop_recipes() {
  static const std::vector<std::string> tests = [] {
    std::vector<std::string> names;
    std::ranges::transform(vocabulary().rows(), std::back_inserter(names),
                           [](const Operation& row) { return "loop_" + row.name; });
    return names;
  }();
  Recipes recipes;
  for (size_t index = 0; index < tests.size(); ++index) {
    if (const Operation& row = vocabulary().rows()[index];
        !is_conversion(row) && !has_setup(row) && row.name != "plus") {
      add_accumulators(row, tests[index], recipes);
    }
  }
  for (const auto add :
       {add_formulas, add_bit_counts, add_unrolled, add_sequences, add_nested_and_long, add_array_loops}) {
    add(recipes);
  }
  return recipes;
}

}  // namespace gauntlet::language
