#pragma once

#include "families/collective/row.h"

namespace gauntlet::collective {

// The operation of a reduction or a scan.
struct Operator {
  std::string_view name;
  const Inputs* inputs;
  Meaning meaning;
  bool takes_floating;
  uint64_t (*identity)(Scalar);
  uint64_t (*combine)(uint64_t, uint64_t, Scalar);
};

extern const Operator kAdd, kMin, kMax, kMul, kAnd, kOr, kXor, kLogicalAnd, kLogicalOr, kLogicalXor;

enum class Fold : uint8_t { reduce, scan_inclusive, scan_exclusive };
inline constexpr std::array kFolds{Fold::reduce, Fold::scan_inclusive, Fold::scan_exclusive};

// Folds the scalar operands of the active items, within each cluster of so many ranks.
Reference folded(Fold fold, const Operator& operation, size_t cluster = SIZE_MAX);

// `base`, made into the row of one reduction or scan. Its name is the start of the function's.
Row fold_row(Row base, Fold fold, const Operator& operation);

// `base`, made into the row of a function that tells whether `operation` holds over a predicate.
Row vote_row(const Row& base, std::string_view name, const Operator& operation);

// Each item gets the operand of another rank, which has to exist and be active.
Reference moved_from(std::function<size_t(const Call&, size_t rank)> source);

Reference each_item(std::function<Outcome(const Call&, size_t rank, int lane)> result, int width = 1);

inline size_t rank_in_argument(const Call& call, size_t rank) { return call.a[rank]; }
inline uint32_t one_rank(const Choice& choice) { return choice.position; }

}  // namespace gauntlet::collective
