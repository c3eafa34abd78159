#include "families/expr/sweeping.h"

#include "base/text.h"
#include "families/expr/inputs.h"
#include "families/expr/real_sweep.h"
#include "families/expr/source.h"

namespace gauntlet {

namespace {

int widest_operand(const Overload& overload) {
  int bits = 0;
  for (const Type operand : std::span(overload.operands).first(overload.arity)) {
    bits = std::max(bits, bits_of(operand.element));
  }
  return bits;
}

template <typename Value>
Evaluation evaluate_lane(const Overload& overload, const Value& operand_bits, int lane) {
  static constexpr Item kNoItem{};
  const auto at = [&](size_t operand) {
    return operand < overload.arity ? wrapped(operand_bits(operand), overload.operands[operand].element) : 0;
  };
  return evaluate(*overload.operation, {at(0), at(1), at(2), at(3), lane, overload.type, overload.result, kNoItem});
}

bool is_total(const Overload& overload) {
  return !overload.operation->domain && reachable_domains(overload) == kOnlyDefined;
}

BlockTypes block_types(const Overload& overload) {
  const Type seen = overload.operation->is_assigned ? promoted(overload.result) : overload.result;
  const Scalar bounding = is_signed(overload.result.element) ? overload.result.element : seen.element;
  return {overload.type, seen, is_signed(bounding) && !is_total(overload), lowest(bounding), highest(bounding)};
}

// Lanes outside the domain get one tuple that is inside it.
template <typename Number>
class BlockReference {
 public:
  BlockReference(const Overload& overload, uint64_t seed) : overload_(overload), types_(block_types(overload)) {
    Item item{};
    InputStream inputs(overload, overload.values, Domain::defined, seed);
    inputs.fill(item, overload.all_operands(), Amount::few, item_count(overload, Amount::few));
    std::ranges::transform(item, stand_in_.begin(), [](const Lanes& lanes) { return lanes[0]; });
  }

  void operator()(Tuples<Number>& tuples) const {
    const Operation& row = *overload_.operation;
    if (widest_operand(overload_) == 64 || !row.reference.has_loops() || (row.domain && !row.domain.has_loops())) {
      return lane_by_lane(tuples);
    }
    if (row.domain) {
      row.domain(tuples, types_);
      replace_outside(tuples);
    }
    row.reference(tuples, types_);
    if (types_.checks_range) {
      replace_outside(tuples);
      row.reference(tuples, types_);
    }
  }

 private:
  void replace_outside(Tuples<Number>& tuples) const {
    for (size_t operand = 0; operand < overload_.arity; ++operand) {
      vectorised([&tuples, operand, stand_in = stand_in_[operand]] {
        for (size_t lane = 0; lane < kBlockLanes; ++lane) {
          const Number value = tuples.operands[operand][lane];
          tuples.operands[operand][lane] = tuples.is_outside[lane] != 0 ? stand_in : value;
        }
      });
    }
  }

  void lane_by_lane(Tuples<Number>& tuples) const {
    const int last_lane = overload_.result.stored_lanes() - 1;
    for (int lane = 0; lane < static_cast<int>(kBlockLanes); ++lane) {
      const auto value = [&](size_t operand) { return tuples.operand(operand, lane); };
      Evaluation result = evaluate_lane(overload_, value, lane & last_lane);
      if (result.domain != Domain::defined) {
        for (size_t operand = 0; operand < overload_.arity; ++operand) {
          tuples.operands[operand][lane] = stand_in_[operand];
        }
        result = evaluate_lane(overload_, value, lane & last_lane);
      }
      tuples.results[lane] = static_cast<Number>(result.value);
    }
  }

  const Overload& overload_;
  BlockTypes types_;
  std::array<Number, kMaxOperands> stand_in_{};
};

std::vector<std::vector<int64_t>> random_pools(const Overload& overload, uint64_t seed) {
  Random random(seed, overload.operation->name, overload.type.element);
  std::vector<std::vector<int64_t>> pools(std::max<size_t>(overload.arity, 2));
  for (size_t index = 0; index < pools.size(); ++index) {
    pools[index].resize(kPoolSizes[index]);
    std::ranges::generate(pools[index], [&] { return overload.values[index % overload.arity]->draw(random); });
  }
  return pools;
}

}  // namespace

Sweeping sweeping_of(const Overload& overload) {
  const Operation& row = *overload.operation;
  if (row.is_real()) {
    return can_sweep_reals(overload) ? Sweeping::all_reals : Sweeping::none;
  }
  if (overload.per_lane != overload.all_operands() || row.mixes_lanes || row.is_minor) {
    return Sweeping::none;
  }
  return widest_operand(overload) * overload.arity <= 32 ? Sweeping::all_values : Sweeping::random_values;
}

Sweep sweep_of(const Overload& overload, uint64_t seed, const FloatEnvironment& environment) {
  const std::array<std::string, kMaxOperands> names{"a", "b", "c", "d"};
  const std::string setup = render(overload.operation->setup, overload, names);
  const std::string expression = render(overload.operation->source, overload, names);
  const std::string stored =
      is_floating(overload.result.element)
          ? formatted("as_{}(({})({}))", bits_type(overload.result).name(), overload.result.name(), expression)
          : expression;
  Sweep sweep{.operands = {overload.operands.begin(), overload.operands.begin() + overload.arity},
              .result = overload.result,
              .statements = std::string(trimmed(formatted("{} *result = {};", setup, stored))),
              .expression = std::string(trimmed(formatted("{} {}", setup, expression)))};
  if (overload.operation->is_real()) {
    add_real_references(sweep, overload, environment);
    return sweep;
  }
  sweep.replaces_operands = !is_total(overload);
  if (sweeping_of(overload) == Sweeping::random_values) {
    sweep.pools = random_pools(overload, seed);
  }
  if (widest_operand(overload) <= 16 && bits_of(overload.result.element) <= 32) {
    sweep.evaluate = BlockReference<int32_t>(overload, seed);
  } else {
    sweep.evaluate = BlockReference<int64_t>(overload, seed);
  }
  sweep.judge = [&overload](std::span<const uint64_t> operands, int lane) {
    const Evaluation result = evaluate_lane(
        overload, [&](size_t operand) { return operands[operand]; }, lane);
    if (result.domain != Domain::defined) {
      throw std::logic_error("a sweep left the domain of " + overload.operation->name);
    }
    return Sweep::Judgement{static_cast<uint64_t>(result.value)};
  };
  return sweep;
}

}  // namespace gauntlet
