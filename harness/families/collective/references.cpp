#include "families/collective/references.h"

#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet::collective {
namespace {

template <int kValue>
uint64_t constant(Scalar scalar) {
  return is_floating(scalar) ? floating_bits(kValue, scalar) : lane_bits(kValue, scalar);
}

uint64_t top(Scalar scalar) {
  return is_floating(scalar) ? floating_bits(INFINITY, scalar) : lane_bits(highest(scalar), scalar);
}

uint64_t bottom(Scalar scalar) {
  return is_floating(scalar) ? floating_bits(-INFINITY, scalar) : lane_bits(lowest(scalar), scalar);
}

// The inputs keep floating results exact, and signed ones in range.
template <typename Operation>
uint64_t arithmetic(uint64_t left, uint64_t right, Scalar scalar) {
  return is_floating(scalar)
             ? floating_bits(Operation{}(floating_value(left, scalar), floating_value(right, scalar)), scalar)
             : lane_bits(Operation{}(left, right), scalar);
}

template <typename Operation>
uint64_t bitwise(uint64_t left, uint64_t right, Scalar /*scalar*/) {
  return Operation{}(left, right);
}

template <typename Operation>
uint64_t logical(uint64_t left, uint64_t right, Scalar /*scalar*/) {
  return Operation{}(left != 0, right != 0) ? 1 : 0;
}

template <typename Order>
uint64_t first_by(uint64_t left, uint64_t right, Scalar scalar) {
  const bool keeps_left = is_floating(scalar) ? Order{}(floating_value(left, scalar), floating_value(right, scalar))
                                              : Order{}(wrapped(left, scalar), wrapped(right, scalar));
  return keeps_left ? left : right;
}

struct FoldText {
  std::string_view name;
  std::string_view rule;
};

constexpr auto kFoldTexts = std::to_array<FoldText>({
    {"reduce", "A reduction gives each work-item the operation over the values of all that take part."},
    {"scan_inclusive", "An inclusive scan gives the operation over the values up to the work-item's own, in id order."},
    {"scan_exclusive",
     "An exclusive scan gives the operation over the values before the work-item's own, in id order, and the "
     "operation's identity to the first."},
});

}  // namespace

const Operator kAdd{"add", &kSummable, Meaning::number, true, constant<0>, arithmetic<std::plus<>>};
const Operator kMin{"min", &kOrdered, Meaning::number, true, top, first_by<std::less<>>};
const Operator kMax{"max", &kOrdered, Meaning::number, true, bottom, first_by<std::greater<>>};
const Operator kMul{"mul", &kMultipliable, Meaning::number, true, constant<1>, arithmetic<std::multiplies<>>};
const Operator kAnd{"and", &kOrdered, Meaning::bits, false, constant<-1>, bitwise<std::bit_and<>>};
const Operator kOr{"or", &kOrdered, Meaning::bits, false, constant<0>, bitwise<std::bit_or<>>};
const Operator kXor{"xor", &kOrdered, Meaning::bits, false, constant<0>, bitwise<std::bit_xor<>>};
const Operator kLogicalAnd{"logical_and", &kTruths, Meaning::truth, false, constant<1>, logical<std::logical_and<>>};
const Operator kLogicalOr{"logical_or", &kTruths, Meaning::truth, false, constant<0>, logical<std::logical_or<>>};
const Operator kLogicalXor{"logical_xor", &kTruths, Meaning::truth, false, constant<0>, logical<std::not_equal_to<>>};

Reference folded(Fold fold, const Operator& operation, size_t cluster) {
  return [=](const Call& call) {
    const Scalar scalar = call.type.element;
    std::vector<Outcome> results(call.size());
    for (size_t start = 0, end = 0; start < call.size(); start = end) {
      end = start + std::min(cluster, call.size() - start);
      uint64_t total = operation.identity(scalar);
      for (size_t rank = start; rank < end; ++rank) {
        const uint64_t before = total;
        total = call.active[rank] ? operation.combine(total, call.operand(rank), scalar) : total;
        results[rank] = fold == Fold::scan_exclusive ? before : total;
      }
      if (fold == Fold::reduce) {
        std::fill(results.begin() + start, results.begin() + end, total);
      }
    }
    return results;
  };
}

Row fold_row(Row base, Fold fold, const Operator& operation) {
  const FoldText& text = kFoldTexts[static_cast<size_t>(fold)];
  base.name = formatted("{}_{}_{}", base.name, text.name, operation.name);
  base.rule.text = text.rule;
  base.source = formatted("r = {}(x);", base.name);
  base.meaning = operation.meaning;
  base.inputs = operation.inputs;
  base.reference = folded(fold, operation);
  if (operation.meaning == Meaning::truth) {
    base.types = {Type{Scalar::i32}};
    base.extra.types.clear();
  } else if (!operation.takes_floating) {
    std::erase_if(base.types, [](Type type) { return is_floating(type.element); });
  }
  return base;
}

Row vote_row(const Row& base, std::string_view name, const Operator& operation) {
  Row row = fold_row(base, Fold::reduce, operation);
  row.name = formatted("{}_{}", base.name, name);
  row.rule.text = "all is not zero if every predicate is not zero, and any if at least one is.";
  row.source = formatted("r = {}(x);", row.name);
  return row;
}

Reference moved_from(std::function<size_t(const Call&, size_t rank)> source) {
  return [source = std::move(source)](const Call& call) {
    const auto result = [&](const Call&, size_t rank, int lane) {
      const size_t from = source(call, rank);
      return from < call.size() && call.active[from] ? Outcome{call.operand(from, lane)} : std::nullopt;
    };
    return each_item(result, call.type.width)(call);
  };
}

Reference each_item(std::function<Outcome(const Call&, size_t rank, int lane)> result, int width) {
  return [result = std::move(result), width](const Call& call) {
    std::vector<Outcome> results(call.size() * width);
    for (size_t index = 0; index < results.size(); ++index) {
      results[index] = result(call, index / width, static_cast<int>(index % width));
    }
    return results;
  };
}

}  // namespace gauntlet::collective
