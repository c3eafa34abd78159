#include "families/expr/inputs.h"

#include <bit>
#include <stdexcept>

#include "base/bytes.h"

namespace gauntlet {
namespace {

// Both by the number of operands that vary. The cross product leaves a fifth of the items or more to random values.
struct AmountRow {
  std::array<size_t, kMaxOperands + 1> items;
  std::array<size_t, kMaxOperands + 1> edges;
};
constexpr std::array<AmountRow, 4> kAmounts{{
    {{0, 1024, 4096, 8192, 8192}, {0, 400, 56, 18, 8}},
    {{0, 512, 512, 512, 512}, {0, 400, 20, 7, 4}},
    {{0, 128, 128, 128, 128}, {0, 48, 9, 4, 3}},
    {{0, 512, 512, 512, 512}, {0, 48, 9, 4, 3}},
}};

constexpr std::array<size_t, kMaxOperands + 1> kLiteralsPerOperand{0, 8, 5, 3, 2};
constexpr size_t kLiteralsOfUnary = 12;  // And more for wider types, which have more narrow ranges in them.

constexpr int kTriesPerLane = 32;
constexpr int kRoundsOfRepair = 2000;
constexpr size_t kEdgesForRepair = 7;

// The operand whose lanes run through all bytes; any other one counts the sweeps.
size_t sweeping_operand(const Overload& overload) {
  return overload.arity == 2 && overload.operands[1].width > overload.operands[0].width ? 1 : 0;
}

size_t items_per_sweep(const Overload& overload) {
  const size_t width = overload.operands[sweeping_operand(overload)].width;
  return round_up(256, width) / width;
}

size_t byte_items(const Overload& overload, Amount amount) {
  const auto is_byte = [](Type operand) { return bits_of(operand.element) == 8; };
  if (amount != Amount::full || overload.arity > 2 ||
      !std::all_of(overload.operands.begin(), overload.operands.begin() + overload.arity, is_byte)) {
    return 0;
  }
  return items_per_sweep(overload) * (overload.arity == 2 ? 256 : 1);
}

size_t literal_count(const Overload& overload, OperandMask fixed, size_t operand) {
  const size_t all = overload.values[operand]->literals.size();
  if (overload.arity == 1) {
    return std::min(all, kLiteralsOfUnary + overload.values[operand]->bits / 4);
  }
  return fixed == kB && overload.operation->wants_many_literals
             ? all
             : std::min(all, kLiteralsPerOperand[std::popcount(fixed)]);
}

// A compiler may fold a function with other code than the device runs, so it gets ordinary numbers too.
size_t random_constants(const Overload& overload, OperandMask fixed) {
  return overload.operation->thinning > 1 && fixed == overload.all_operands() && overload.arity > 1 ? 5 : 1;
}

// Two constants beside an operand that varies may be its bounds.
size_t range_tuples(const Overload& overload, OperandMask fixed) {
  const bool may_be_bounds =
      fixed == (kB | kC) && overload.values[1]->kind == Values::any && !overload.values[1]->is_floating;
  const auto is_narrower = [&](const auto& range) { return range.second < overload.values[1]->highest; };
  return may_be_bounds ? std::ranges::count_if(kNarrowRanges, is_narrower) : 0;
}

}  // namespace

size_t item_count(const Overload& overload, Amount amount) {
  const size_t items = kAmounts[static_cast<size_t>(amount)].items[overload.arity];
  // A single operand has room for all bytes as it is.
  return overload.arity == 2 ? items + round_up(byte_items(overload, amount), items) : items;
}

size_t constant_tuples(const Overload& overload, OperandMask fixed) {
  size_t tuples = 1;
  for (size_t operand = 0; operand < overload.arity; ++operand) {
    tuples *= contains(fixed, operand) ? literal_count(overload, fixed, operand) : 1;
  }
  return tuples + range_tuples(overload, fixed) + random_constants(overload, fixed);
}

void InputStream::draw(Item& item, OperandMask free, Amount amount, size_t index) {
  if (edge_tuples_ == 0) {
    plan_edges(free, amount);
  }
  if (index < edge_tuples_) {
    place_edges(item, free, index);
  } else if (index - edge_tuples_ < byte_items_) {
    place_bytes(item, index - edge_tuples_);
  } else {
    place_random(item, free);
  }
}

const std::array<Evaluation, kMaxWidth>& InputStream::fill(Item& item, OperandMask free, Amount amount, size_t index) {
  draw(item, free, amount, index);
  if (!repair(item, free, kRoundsOfRepair)) {
    throw std::logic_error("found no inputs in the domain of " + overload_.operation->name);
  }
  return results_;
}

const std::array<Evaluation, kMaxWidth>& InputStream::results_of(Item& item) {
  if (!repair(item, 0, 1)) {
    throw std::logic_error("shared inputs left the domain of " + overload_.operation->name);
  }
  return results_;
}

void InputStream::skip(size_t draws) {
  for (size_t draw = 0; draw < draws; ++draw) {
    random_.bits();
  }
}

void InputStream::plan_edges(OperandMask free, Amount amount) {
  const size_t most_edges = kAmounts[static_cast<size_t>(amount)].edges[std::popcount(free)];
  byte_items_ = byte_items(overload_, amount);
  items_per_sweep_ = items_per_sweep(overload_);
  edge_tuples_ = 1;
  for (size_t operand = 0; operand < overload_.arity; ++operand) {
    edge_counts_[operand] = contains(free, operand) ? std::min(most_edges, values_[operand]->edges.size()) : 1;
    edge_tuples_ *= edge_counts_[operand];
    // Each lane turns each digit of the tuple by a fixed amount, so it too meets every tuple once. Later operands
    // turn further, so that lanes differ in how their operands compare.
    for (size_t lane = 0; lane < kMaxWidth; ++lane) {
      edge_turns_[operand][lane] = (lane + operand * (lane * (lane + 1) / 2)) % edge_counts_[operand];
    }
  }
}

size_t InputStream::edge_turn(size_t lane) const {
  size_t tuple = 0;
  for (size_t operand = overload_.arity; operand-- > 0;) {
    tuple = tuple * edge_counts_[operand] + edge_turns_[operand][lane];
  }
  return tuple;
}

void InputStream::place_edges(Item& item, OperandMask free, uint32_t tuple) const {
  for (size_t operand = 0; operand < overload_.arity; ++operand) {
    const uint32_t count = edge_counts_[operand];
    const uint32_t digit = tuple % count;
    for (int lane = 0; contains(free, operand) && lane < overload_.operands[operand].width; ++lane) {
      const uint32_t turned = digit + edge_turns_[operand][lane];
      item[operand][lane] = values_[operand]->edges[turned < count ? turned : turned - count];
    }
    tuple /= count;
  }
}

void InputStream::place_bytes(Item& item, uint32_t index) const {
  const size_t sweeping = sweeping_operand(overload_);
  const uint32_t sweep = index / items_per_sweep_;
  const uint32_t first_byte = index % items_per_sweep_ * overload_.operands[sweeping].width;
  for (size_t operand = 0; operand < overload_.arity; ++operand) {
    const Type type = overload_.operands[operand];
    for (int lane = 0; lane < type.width; ++lane) {
      const size_t byte = first_byte + lane;
      const size_t counting = type.is_vector() ? sweep + byte * 37 : sweep;  // A vector's lanes differ.
      item[operand][lane] = wrapped(operand == sweeping ? byte : counting, type.element);
    }
  }
}

void InputStream::place_random(Item& item, OperandMask free) {
  for (size_t operand = 0; operand < overload_.arity; ++operand) {
    for (int lane = 0; contains(free, operand) && lane < overload_.operands[operand].width; ++lane) {
      item[operand][lane] = values_[operand]->draw(random_);
    }
  }
  if (contains(free, 0) && overload_.operation->mixes_lanes && !values_[0]->is_floating) {
    agree_in_top_bit(item[0]);
  } else if (contains(free & overload_.per_lane, 0) && overload_.arity > 1) {
    move_to_critical_values(item);
  }
}

// Random lanes hardly ever agree, so half of the items get lanes that do, with one outlier at most.
void InputStream::agree_in_top_bit(Lanes& lanes) {
  const int width = overload_.operands[0].width;
  const int bits = values_[0]->bits;
  const uint64_t choice = random_.below(4);
  const auto outlier = static_cast<int>(random_.below(width + 1));
  for (int lane = 0; choice < 2 && lane < width; ++lane) {
    if (const bool wants_top_bit = (choice == 0) != (lane == outlier);
        (wrapped(lanes[lane], bits, true) < 0) != wants_top_bit) {
      lanes[lane] = wrapped(~lanes[lane], bits, values_[0]->with_sign);
    }
  }
}

void InputStream::move_to_critical_values(Item& item) {
  for (int lane = 0; lane < overload_.lanes; ++lane) {
    if (const uint64_t choice = random_.below(8); choice < 3) {
      const Wide near = overload_.operation->critical_a(overload_.lane(item, lane)) + choice - 1;
      item[0][lane] = values_[0]->holds(near) ? near : item[0][lane];
    }
  }
}

Item InputStream::constants(OperandMask fixed, size_t first, size_t stride) {
  const size_t tuples = constant_tuples(overload_, fixed);
  const size_t ranges = range_tuples(overload_, fixed);
  const size_t product_size = tuples - ranges - random_constants(overload_, fixed);
  Item item{};
  skip(first % tuples + 1);
  place_random(item, overload_.all_operands());
  size_t place_value = 1;
  for (size_t operand = 0; operand < overload_.arity; ++operand) {
    if (!contains(fixed, operand)) {
      continue;
    }
    const size_t count = literal_count(overload_, fixed, operand);
    for (int lane = 0; lane < overload_.operands[operand].width; ++lane) {
      const size_t tuple = (first + lane * stride) % tuples;
      Wide& value = item[operand][lane];
      value = item[operand][stride == 0 ? 0 : lane];
      if (tuple < product_size) {
        value = values_[operand]->literals[tuple / place_value % count];
      } else if (tuple < product_size + ranges) {
        const auto [low, high] = kNarrowRanges[tuple - product_size];
        value = std::clamp(operand == 1 ? low : high, values_[operand]->lowest, values_[operand]->highest);
      }
    }
    place_value *= count;
  }
  // The constants stay if any other operands suit them.
  if (!repair(item, overload_.all_operands() & ~fixed, 4) && !repair(item, overload_.all_operands(), kRoundsOfRepair)) {
    throw std::logic_error("found no constants in the domain of " + overload_.operation->name);
  }
  return item;
}

// A scalar beside vectors is replaced only when some lane cannot be mended without that.
bool InputStream::repair(Item& item, OperandMask free, int rounds) {
  free &= overload_.operation->constrained;
  for (int round = 0; round < rounds; ++round) {
    int lane = 0;
    while (lane < overload_.lanes && repair_lane(item, free & overload_.per_lane, lane)) {
      ++lane;
    }
    if (lane == overload_.lanes) {
      return true;
    }
    for (size_t operand = 0; operand < overload_.arity; ++operand) {
      if (contains(free & ~overload_.per_lane, operand)) {
        item[operand][0] = replacement(operand);
      }
    }
  }
  return false;
}

bool InputStream::repair_lane(Item& item, OperandMask free, int lane) {
  for (int tries = free == 0 ? 1 : kTriesPerLane; tries > 0; --tries) {
    const Evaluation result = evaluate(*overload_.operation, overload_.lane(item, lane));
    if (result.domain == Domain::defined || result.domain == tolerated_) {
      results_[lane].domain = result.domain;  // Copied whole, it would stall on the stores that have just made it.
      results_[lane].value = result.value;
      return true;
    }
    for (size_t operand = 0; operand < overload_.arity; ++operand) {
      if (contains(free, operand)) {
        item[operand][lane] = replacement(operand);
      }
    }
  }
  return false;
}

// Beside some constants only an edge value will do, as only 0 and 1 do beside the factor LONG_MIN.
Wide InputStream::replacement(size_t operand) {
  const uint64_t choice = random_.below(2 * kEdgesForRepair);
  return choice < kEdgesForRepair ? values_[operand]->edges[choice] : values_[operand]->draw(random_);
}

}  // namespace gauntlet
