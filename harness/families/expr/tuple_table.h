#pragma once

#include <memory>
#include <mutex>

#include "base/bytes.h"
#include "families/expr/inputs.h"

namespace gauntlet {

// Whether each lane of an overload is the same integer function of that lane's operands, whatever the width.
bool has_like_lanes(const Overload& overload);

// The full amount of inputs for such an operation and element type, with their results. They are worked out once, and
// each width deals them out to its lanes: every tuple of edges to every lane, then all bytes or random tuples.
class TupleTable {
 public:
  // Shared with all who hold the same one.
  static std::shared_ptr<TupleTable> of(const Overload& overload, uint64_t seed);

  TupleTable(const Overload& overload, uint64_t seed);

  // Fills an array of `width`-vectors for each operand, and then one for the results, with these items of a case.
  void deal(int width, size_t first_item, size_t items, std::span<const std::span<uint8_t>> arrays);

 private:
  // Tuples that one lane meets in a row.
  struct Run {
    size_t first;
    size_t count;
  };

  Run run_from(size_t item, size_t lane, size_t width) const;
  void grow_to(size_t count);
  void add_byte_tuples(size_t count);
  Scalar element_of_column(size_t column) const;

  Overload overload_;
  InputStream inputs_;
  std::mutex mutex_;
  size_t count_ = 0;
  std::array<Bytes, kMaxOperands + 1> columns_;
};

}  // namespace gauntlet
