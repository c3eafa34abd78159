#include "base/text.h"
#include "test_subgroup/rows.h"

namespace gauntlet::subgroup {
namespace {

constexpr Type kInt{Scalar::i32};
constexpr Type kUint{Scalar::u32};
constexpr Type kBitField{Scalar::u32, 4};
constexpr size_t kFieldBits = 128;

Row ballot_function(std::string name, std::string_view arguments, std::string_view rule) {
  Row row = extension(std::move(name), Feature::sub_group_ballot, {"table-ballot-functions", rule});
  row.source = formatted("r = {}({});", row.name, arguments);
  return row;
}

Row non_uniform_broadcast() {
  Row row = ballot_function("sub_group_non_uniform_broadcast", "x, a",
                            "A broadcast gives the value of the active work-item with this sub-group local id.");
  row.extra.types = vector_types();
  row.argument = one_rank;
  row.reference = moved_from(rank_in_argument);
  row.sampling.stride = 7;
  return row;
}

Row broadcast_first() {
  Row row = ballot_function("sub_group_broadcast_first", "x",
                            "broadcast_first gives the value of the active work-item with the smallest id.");
  row.reference = moved_from(first_active);
  return row;
}

// A function whose result is a bit field.
Row writing(Row row, Type operand, bool (*is_set)(const Call&, size_t rank, size_t bit)) {
  row.types = {operand};
  row.result = kBitField;
  row.inputs = &kTruths;
  row.sub_group.most_max_size = kFieldBits;
  const auto word = [is_set](const Call& call, size_t rank, int lane) {
    uint64_t bits = 0;
    for (size_t bit = 0; bit < 32; ++bit) {
      bits |= static_cast<uint64_t>(is_set(call, rank, lane * 32 + bit)) << bit;
    }
    return bits;
  };
  row.reference = each_item(word, kBitField.width);
  return row;
}

Row ballot() {
  Row row = ballot_function("sub_group_ballot", "x", "Bit i of a ballot is set if work-item i is active and true.");
  row.sampling.stride = 3;
  return writing(row, kInt, [](const Call& call, size_t, size_t bit) {
    return bit < call.size() && call.active[bit] && call.operand(bit) != 0;
  });
}

template <typename Relation>
Row mask(std::string_view relation) {
  Row row =
      ballot_function(formatted("get_sub_group_{}_mask", relation), "",
                      "A mask has the bits below the maximum sub-group size that stand in its relation to the id.");
  row.sub_group.sees_active_items = false;
  return writing(row, kBitField, [](const Call& call, size_t rank, size_t bit) {
    return bit < call.standing.max_size && Relation{}(bit, rank);
  });
}

// The places of the bits below `end` that are set in an item's bit field.
std::vector<size_t> set_bits(const Call& call, size_t rank, size_t end) {
  std::vector<size_t> places;
  for (size_t bit = 0; bit < end; ++bit) {
    if ((call.operand(rank, static_cast<int>(bit / 32)) >> bit % 32) % 2 == 1) {
      places.push_back(bit);
    }
  }
  return places;
}

// A function whose operand is a bit field.
Row reading(Row row, Type result, Outcome (*answer)(const Call&, size_t rank)) {
  row.types = {kBitField};
  row.result = result;
  row.meaning = result == kInt ? Meaning::truth : Meaning::bits;
  row.inputs = &kBallots;
  row.sub_group.sees_active_items = false;
  row.sub_group.most_max_size = kFieldBits;
  row.reference = each_item([answer](const Call& call, size_t rank, int) { return answer(call, rank); });
  return row;
}

Outcome bit_at(const Call& call, size_t rank, size_t bit) {
  return std::ranges::count(set_bits(call, rank, bit + 1), bit);
}

Row inverse_ballot() {
  Row row = reading(ballot_function("sub_group_inverse_ballot", "x", "inverse_ballot tests the work-item's own bit."),
                    kInt, [](const Call& call, size_t rank) { return bit_at(call, rank, rank); });
  row.inputs = &kSharedBallots;
  return row;
}

Row bit_extract() {
  Row row = reading(ballot_function("sub_group_ballot_bit_extract", "x, a", "bit_extract tests the bit at an index."),
                    kInt, [](const Call& call, size_t rank) { return bit_at(call, rank, call.a[rank]); });
  row.argument = any_rank;
  return row;
}

Row counting(std::string_view name, Outcome (*answer)(const Call&, size_t rank)) {
  return reading(ballot_function(formatted("sub_group_ballot_{}", name), "x",
                                 "Only the bits below the maximum sub-group size count; for a scan, only those up to "
                                 "(inclusive) or before (exclusive) the work-item's own."),
                 kUint, answer);
}

// With no bit of a work-item set, the result is undefined.
template <bool kHighest>
Outcome found_bit(const Call& call, size_t rank) {
  const std::vector<size_t> places = set_bits(call, rank, call.standing.max_size);
  if (places.empty() || places.front() >= call.size()) {
    return std::nullopt;
  }
  return kHighest ? places.back() : places.front();
}

}  // namespace

Rows ballot_rows() {
  return {
      non_uniform_broadcast(),
      broadcast_first(),
      ballot(),
      inverse_ballot(),
      bit_extract(),
      counting(
          "bit_count",
          [](const Call& call, size_t rank) -> Outcome { return set_bits(call, rank, call.standing.max_size).size(); }),
      counting("inclusive_scan",
               [](const Call& call, size_t rank) -> Outcome { return set_bits(call, rank, rank + 1).size(); }),
      counting("exclusive_scan",
               [](const Call& call, size_t rank) -> Outcome { return set_bits(call, rank, rank).size(); }),
      counting("find_lsb", found_bit<false>),
      counting("find_msb", found_bit<true>),
      mask<std::equal_to<>>("eq"),
      mask<std::greater_equal<>>("ge"),
      mask<std::greater<>>("gt"),
      mask<std::less_equal<>>("le"),
      mask<std::less<>>("lt"),
  };
}

}  // namespace gauntlet::subgroup
