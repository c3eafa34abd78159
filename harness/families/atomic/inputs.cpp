#include "families/atomic/inputs.h"

#include <cmath>

#include "base/edges.h"
#include "kit/floats.h"
#include "kit/numbers.h"

namespace gauntlet::atomic {
namespace {

constexpr size_t kMostEdges = 32;

bool is_denormal_number(Wide number, Scalar type) {
  return is_floating(type) && is_denormal(real_value(number, type), type);
}

// A device may flush denormals, so they are left out.
std::vector<Wide> edges_of(Scalar type) {
  std::vector<Wide> edges = is_floating(type) ? floating_edges(type) : edge_values(bits_of(type), is_signed(type));
  std::erase_if(edges, [&](Wide edge) { return is_denormal_number(edge, type); });
  edges.resize(std::min(edges.size(), kMostEdges));
  return edges;
}

// The values of one object and of the calls on it.
class Drawer {
 public:
  Drawer(const CaseSpec& spec, Random& random) : spec_(spec), type_(spec.type), random_(random) {}

  // Each returns the initial value.
  Wide from_pattern(std::span<Step* const> steps) {
    switch (spec_.row.effect.pattern) {
      case Pattern::summable:
        return summable(steps);
      case Pattern::falling:
      case Pattern::rising:
        return trending(steps);
      case Pattern::clearing:
        return ~sparse(steps, low_mask(bits_of(type_)));
      case Pattern::setting:
        return sparse(steps, 0);
      case Pattern::near_misses:
        return spec_.stores_results() ? from_pool(steps) : one_match(steps);
      case Pattern::truths:
        return spec_.row.returns() ? random_.below(4) / 3 : 1;
      default:
        return unrelated(steps);
    }
  }

  Wide from_edges(std::span<Step* const> steps, std::span<const Wide> edges, size_t pair) {
    const Pattern pattern = spec_.row.effect.pattern;
    const Wide initial = pattern == Pattern::truths ? pair % 2 : edges[pair / edges.size() % edges.size()];
    uint64_t held = bits(initial);
    for (Step* step : steps) {
      step->a = bits(edges[(pair + 7 * step->call) % edges.size()]);
      step->b = random_.below(2) == 0 ? 0 : pattern == Pattern::choice ? bits(from_integer(1, type_)) : some_bit();
      step->b ^= pattern == Pattern::choice ? 0 : held;
      if (is_denormal_number(wrapped(next_bits(spec_, held, *step), type_), type_)) {
        step->a = 0;
      }
      held = next_bits(spec_, held, *step);
    }
    return initial;
  }

 private:
  uint64_t bits(Wide number) const { return lane_bits(number, type_); }
  uint64_t top_bit() const { return power_of_two(bits_of(type_) - 1); }
  // To tell two values apart by. Another bit of a floating number could make it a denormal or a NaN that signals.
  uint64_t some_bit() { return is_floating(type_) ? top_bit() : power_of_two(random_.below(bits_of(type_))); }

  // All the bits of an integer, or a normal floating number.
  Wide ordinary() {
    if (!is_floating(type_)) {
      return wrapped(random_.bits(), type_);
    }
    for (;;) {
      const Wide number = random_floating(random_, type_);
      if (std::isnormal(real_value(number, type_)) && !is_denormal_number(number, type_)) {
        return number;
      }
    }
  }

  // An integer starts where steps of 1 take it past zero, the sign bit or the middle of its bits.
  Wide unrelated(std::span<Step* const> steps) {
    for (Step* step : steps) {
      step->a = bits(ordinary());
      step->b = bits(from_integer(random_.below(2), type_));
    }
    const std::array<Wide, 3> borders{0, top_bit(), power_of_two(bits_of(type_) / 2)};
    return is_floating(type_)
               ? ordinary()
               : borders[random_.below(borders.size())] + random_.below(steps.size() + 1) - steps.size() / 2;
  }

  // Whole numbers, whose magnitudes add up to less than the type holds exactly.
  Wide summable(std::span<Step* const> steps) {
    const uint64_t most = low_mask(info(type_).fraction_bits + 1) / (steps.size() + 1);
    const auto draw = [&] { return from_integer(Wide{random_.below(2 * most + 1)} - most, type_); };
    for (Step* step : steps) {
      step->a = bits(draw());
    }
    return draw();
  }

  // A running minimum of random values soon stops changing. For some objects, integers differ in their low halves only.
  Wide trending(std::span<Step* const> steps) {
    const Wide common = !is_floating(type_) && random_.below(3) == 0 ? ~low_mask(bits_of(type_) / 2) : 0;
    const Wide first = ordinary();
    std::vector<Wide> values(steps.size() + 1);
    std::ranges::generate(values, [&] { return (first & common) | (ordinary() & ~common); });
    std::ranges::sort(values, [&](Wide left, Wide right) { return std::is_lt(order_of(left, right, type_)); });
    if (spec_.row.effect.pattern == Pattern::falling) {
      std::ranges::reverse(values);
    }
    for (size_t at = 0; at < values.size(); ++at) {
      std::swap(values[at], values[std::min(at + random_.below(3), values.size() - 1)]);
    }
    for (size_t at = 0; at < steps.size(); ++at) {
      steps[at]->a = bits(values[at + 1]);
    }
    return values.front();
  }

  // So few operands have a bit that the object is not full at the end.
  Wide sparse(std::span<Step* const> steps, uint64_t inversion) {
    for (Step* step : steps) {
      step->a = inversion ^ (random_.below(steps.size()) < static_cast<size_t>(bits_of(type_)) ? some_bit() : 0);
    }
    return some_bit() | power_of_two(random_.below(bits_of(type_)));
  }

  Wide from_pool(std::span<Step* const> steps) {
    const uint64_t first = bits(ordinary());
    const uint64_t low_bit = is_floating(type_) ? top_bit() : 1;
    const std::array<uint64_t, 4> pool{first, first ^ low_bit, is_floating(type_) ? 0 : first ^ top_bit(),
                                       is_floating(type_) ? top_bit() : first ^ some_bit()};
    for (Step* step : steps) {
      step->a = pool[random_.below(pool.size())];
      step->b = pool[random_.below(pool.size())];
    }
    return first;
  }

  // Without results, only a single winner can be recognised.
  Wide one_match(std::span<Step* const> steps) {
    const Wide initial = ordinary();
    for (Step* step : steps) {
      step->a = bits(ordinary());
      step->b = bits(initial) ^ (random_.below(2) == 0 ? 0 : some_bit());
    }
    return initial;
  }

  const CaseSpec& spec_;
  Scalar type_;
  Random& random_;
};

void impose_operands(Script& script, const CaseSpec& spec, Random& random) {
  std::vector<std::optional<uint64_t>> of_groups(script.groups);
  for (Step& step : script.steps) {
    switch (spec.situation.operand) {
      case Operand::uniform:
        step.a = of_groups[step.group].emplace(of_groups[step.group].value_or(step.a));
        break;
      case Operand::literal:
        step.a = lane_bits(spec.situation.literal(spec.type), spec.type);
        break;
      case Operand::single_bit:
        step.a = power_of_two(random.below(bits_of(spec.type)));
        break;
      case Operand::own:
        // A hammer draws its operands itself, and this is its seed.
        step.a = spec.situation.use == Use::balance ? lane_bits(random.bits(), spec.type) : step.a;
        break;
    }
  }
}

}  // namespace

size_t most_calls(const CaseSpec& spec) {
  return spec.row.effect.pattern == Pattern::summable ? low_mask(info(spec.type).fraction_bits + 1) - 1 : SIZE_MAX;
}

void fill_inputs(Script& script, const CaseSpec& spec, std::optional<size_t> first_pair, Random& random) {
  const std::vector<Wide> edges = edges_of(spec.type);
  const std::vector<std::vector<size_t>> by_lane = script.steps_by_lane();
  Drawer drawer(spec, random);
  std::vector<Step*> steps;
  for (size_t lane = 0; lane < by_lane.size(); ++lane) {
    steps.clear();
    std::ranges::transform(by_lane[lane], std::back_inserter(steps),
                           [&](size_t place) { return &script.steps[place]; });
    const Wide initial = steps.empty() ? random.bits()
                         : first_pair  ? drawer.from_edges(steps, edges, *first_pair + steps.front()->item)
                                       : drawer.from_pattern(steps);
    script.initial[lane] = lane_bits(initial, spec.type);
  }
  impose_operands(script, spec, random);
}

}  // namespace gauntlet::atomic
