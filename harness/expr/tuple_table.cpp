#include "expr/tuple_table.h"

#include <map>
#include <tuple>

namespace gauntlet {
namespace {

// No lane has more random items than this, so none meets a tuple twice.
constexpr size_t kRandomTuples = 4096;

// Copies a run of scalars into one lane of as many vectors.
void scatter(std::span<const uint8_t> values, Type type, int lane, std::span<uint8_t> vectors) {
  const size_t count = values.size() / bytes_of(type.element);
  const size_t step = type.bytes();
  with_bits_type(type.element, [=, from = values.data(), to = vectors.first(count * step).data()](auto bits) {
    for (size_t index = 0; index < count; ++index) {
      std::memcpy(to + index * step + lane * sizeof bits, from + index * sizeof bits, sizeof bits);
    }
  });
}

}  // namespace

bool has_like_lanes(const Overload& overload) {
  const Operation& row = *overload.operation;
  return overload.result.is_vector() && overload.per_lane == overload.all_operands() && !row.mixes_lanes &&
         !row.tells_lanes_apart;
}

std::shared_ptr<TupleTable> TupleTable::of(const Overload& overload, uint64_t seed) {
  static std::mutex mutex;
  static std::map<std::tuple<const Operation*, Scalar, uint64_t>, std::weak_ptr<TupleTable>> tables;
  const std::scoped_lock lock(mutex);
  std::weak_ptr<TupleTable>& entry = tables[{overload.operation, overload.type.element, seed}];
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
  for (int lane = 0; lane < width; ++lane) {
    for (size_t done = 0; done < items;) {
      const auto [first, length] = run_from(first_item + done, lane, width);
      const size_t count = std::min(length, items - done);
      grow_to(first + count);
      for (size_t column = 0; column < arrays.size(); ++column) {
        const Type type{element_of_column(column), width};
        const size_t size = bytes_of(type.element);
        scatter(std::span(columns_[column]).subspan(first * size, count * size), type, lane,
                arrays[column].subspan(done * type.bytes()));
      }
      done += count;
    }
  }
}

// A lane goes once round the edges, and then round the rest, both from a start of its own.
TupleTable::Run TupleTable::run_from(size_t item, size_t lane, size_t width) const {
  const size_t edges = inputs_.edge_tuples();
  if (item < edges) {
    const size_t first = (item + inputs_.edge_turn(lane)) % edges;
    return {first, edges - std::max(first, item)};
  }
  const size_t rest = inputs_.byte_tuples() != 0 ? inputs_.byte_tuples() : kRandomTuples;
  // The lanes' starts are spread evenly, and an odd distance makes both bytes of a pair differ between them.
  const size_t first = (item - edges + lane * (rest / width | 1)) % rest;
  return {edges + first, rest - first};
}

void TupleTable::grow_to(size_t count) {
  for (size_t column = 0; count > count_ && column <= overload_.arity; ++column) {
    columns_[column].resize(count * bytes_of(element_of_column(column)));
  }
  for (Item item{}; count_ < count; ++count_) {
    const Wide result = inputs_.fill(item, overload_.all_operands(), Amount::full, count_)[0].value;
    for (size_t column = 0; column <= overload_.arity; ++column) {
      store_lane(columns_[column], element_of_column(column), count_,
                 column < overload_.arity ? item[column][0] : result);
    }
  }
}

Scalar TupleTable::element_of_column(size_t column) const {
  return (column < overload_.arity ? overload_.operands[column] : overload_.result).element;
}

}  // namespace gauntlet
