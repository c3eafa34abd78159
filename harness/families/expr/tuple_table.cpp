#include "families/expr/tuple_table.h"

#include <bit>
#include <map>
#include <tuple>

namespace gauntlet {
namespace {

// Or as many as a lane has random items, so that none meets a tuple twice.
constexpr size_t kFewestRandomTuples = 4096;

// For each lane, the index of a scalar.
using Starts = std::array<size_t, kMaxWidth>;

// Each lane of the vectors gets a run of the scalars. With constant sizes, the compiler makes shuffles of it.
template <size_t Width, typename Bits>
void interleave(const uint8_t* __restrict scalars, const Starts starts, size_t count, uint8_t* __restrict vectors) {
  constexpr size_t kStored = std::bit_ceil(Width);
  for (size_t index = 0; index < count; ++index) {
    for (size_t lane = 0; lane < kStored; ++lane) {
      Bits bits = 0;
      if (lane < Width) {
        std::memcpy(&bits, scalars + (starts[lane] + index) * sizeof bits, sizeof bits);
      }
      std::memcpy(vectors + (index * kStored + lane) * sizeof bits, &bits, sizeof bits);
    }
  }
}

void interleave(const Bytes& scalars, const Starts& starts, Type type, std::span<uint8_t> vectors) {
  with_bits_type(type.element, [&]<typename Bits>(Bits) {
    constexpr std::array kLoops{interleave<1, Bits>, interleave<2, Bits>, interleave<3, Bits>,
                                interleave<4, Bits>, interleave<8, Bits>, interleave<16, Bits>};
    const auto loop = kLoops.at(std::ranges::find(kWidths, type.width) - kWidths.begin());
    loop(scalars.data(), starts, vectors.size() / type.bytes(), vectors.data());
  });
}

}  // namespace

bool has_like_lanes(const Overload& overload) {
  const Operation& row = *overload.operation;
  return overload.per_lane == overload.all_operands() && !row.mixes_lanes && !row.tells_lanes_apart && !row.is_real();
}

std::shared_ptr<TupleTable> TupleTable::of(const Overload& overload, uint64_t seed) {
  static std::mutex mutex;
  static std::map<std::tuple<const Operation*, Scalar, bool, uint64_t>, std::weak_ptr<TupleTable>> tables;
  const std::scoped_lock lock(mutex);
  // Scalars have rules of their own, such as promotion.
  auto& entry = tables[{overload.operation, overload.type.element, overload.type.is_vector(), seed}];
  std::shared_ptr<TupleTable> table = entry.lock();
  if (!table) {
    entry = table = std::make_shared<TupleTable>(overload, seed);
  }
  return table;
}

TupleTable::TupleTable(const Overload& overload, uint64_t seed)
    : overload_(overload.first_lane()), inputs_(overload_, overload_.values, Domain::defined, seed) {}

void TupleTable::deal(int width, size_t first_item, size_t items, std::span<const std::span<uint8_t>> arrays) {
  const std::scoped_lock lock(mutex_);
  grow_to(1);  // The stream lays out its parts at the first tuple.
  for (size_t done = 0; done < items;) {
    Starts starts{};
    size_t count = items - done;
    for (int lane = 0; lane < width; ++lane) {
      const Run run = run_from(first_item + done, lane, width);
      starts[lane] = run.first;
      count = std::min(count, run.count);
    }
    grow_to(std::ranges::max(starts) + count);
    for (size_t column = 0; column < arrays.size(); ++column) {
      const Type type{element_of_column(column), width};
      interleave(columns_[column], starts, type, arrays[column].subspan(done * type.bytes(), count * type.bytes()));
    }
    done += count;
  }
}

// A lane goes once round the edges, and then round the rest, both from a start of its own.
TupleTable::Run TupleTable::run_from(size_t item, size_t lane, size_t width) const {
  const size_t edges = inputs_.edge_tuples();
  if (item < edges) {
    const size_t first = (item + inputs_.edge_turn(lane)) % edges;
    return {first, edges - std::max(first, item)};
  }
  const size_t rest = inputs_.byte_tuples() != 0
                          ? inputs_.byte_tuples()
                          : std::max(kFewestRandomTuples, item_count(overload_, Amount::full) - edges);
  // The lanes' starts are spread evenly, and an odd distance makes both bytes of a pair differ between them.
  const size_t first = (item - edges + lane * (rest / width | 1)) % rest;
  return {edges + first, rest - first};
}

void TupleTable::grow_to(size_t count) {
  for (size_t column = 0; count > count_ && column <= overload_.arity; ++column) {
    columns_[column].resize(count * bytes_of(element_of_column(column)));
  }
  for (Item item{}; count_ < count;) {
    if (inputs_.byte_tuples() != 0 && count_ >= inputs_.edge_tuples()) {
      add_byte_tuples(count);
    }
    if (count_ < count) {
      const Wide result = inputs_.fill(item, overload_.all_operands(), Amount::full, count_)[0].value;
      for (size_t column = 0; column <= overload_.arity; ++column) {
        store_lane(columns_[column], element_of_column(column), count_,
                   column < overload_.arity ? item[column][0] : result);
      }
      ++count_;
    }
  }
}

// Most tuples are of bytes, and this is several times as fast as the stream. It stops at one that needs repair.
[[gnu::flatten]] void TupleTable::add_byte_tuples(size_t count) {
  static constexpr Item kNoItem{};
  const Operation& row = *overload_.operation;
  const size_t last = overload_.arity - 1;
  const std::span<uint8_t> firsts = columns_[0];
  const std::span<uint8_t> lasts = columns_[last];
  const std::span<uint8_t> results = columns_[overload_.arity];
  const std::array signs{lowest(element_of_column(0)), lowest(element_of_column(last))};
  const auto value = [](uint8_t byte, int sign) { return (byte ^ -sign) + sign; };
  const Type type = overload_.type;
  const Type result_type = overload_.result;
  const size_t edges = inputs_.edge_tuples();
  size_t tuple = count_;
  for (; tuple < count; ++tuple) {
    const uint8_t a = tuple - edges;
    const uint8_t b = (tuple - edges) >> 8;
    const Evaluation result =
        evaluate(row, {value(a, signs[0]), value(b, signs[1]), 0, 0, 0, type, result_type, kNoItem});
    if (result.domain != Domain::defined) {
      break;
    }
    lasts[tuple] = b;
    firsts[tuple] = a;
    store_lane(results, result_type.element, tuple, result.value);
  }
  count_ = tuple;
}

Scalar TupleTable::element_of_column(size_t column) const {
  return (column < overload_.arity ? overload_.operands[column] : overload_.result).element;
}

}  // namespace gauntlet
