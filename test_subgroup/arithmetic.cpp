#include "base/floating.h"
#include "test_subgroup/rows.h"

namespace gauntlet::subgroup {
namespace {

Row vote(std::string name, std::string_view rule = {}) {
  return extension(std::move(name), Feature::sub_group_non_uniform_vote, {"table-non-uniform-vote-functions", rule});
}

Row elect() {
  Row row = vote("sub_group_elect", "sub_group_elect is true for the active work-item with the smallest id only.");
  row.source = "r = sub_group_elect();";
  row.types = {Type{Scalar::i32}};
  row.result = Type{Scalar::i32};
  row.meaning = Meaning::truth;
  row.reference = each_item([](const Call& call, size_t rank, int) { return rank == first_active(call, rank); });
  return row;
}

std::vector<Outcome> are_all_equal(const Call& call) {
  const Scalar scalar = call.type.element;
  const uint64_t first = call.operand(first_active(call, 0));
  bool are_equal = true;
  for (size_t rank = 0; rank < call.size(); ++rank) {
    const uint64_t own = call.operand(rank);
    are_equal &= !call.active[rank] ||
                 (is_floating(scalar) ? floating_value(own, scalar) == floating_value(first, scalar) : own == first);
  }
  // A lone NaN has no other value to differ from.
  const bool is_open = !are_equal && std::count(call.active.begin(), call.active.end(), true) == 1;
  std::vector<Outcome> results(call.size(), is_open ? Outcome{} : Outcome{are_equal});
  return results;
}

Row all_equal() {
  Row row = vote("sub_group_non_uniform_all_equal",
                 "all_equal is true if the active work-items hold equal values; floating ones are compared as by ==.");
  row.source = "r = sub_group_non_uniform_all_equal(x);";
  row.result = Type{Scalar::i32};
  row.meaning = Meaning::truth;
  row.inputs = &kComparable;
  row.reference = are_all_equal;
  return row;
}

Row clustered_reduce(const Operator& operation, size_t cluster) {
  Row row = fold_row(extension("sub_group_clustered", Feature::sub_group_clustered_reduce,
                               {"sub-group-clustered-reduction-functions"}),
                     Fold::reduce, operation);
  row.rule.text = "A clustered reduction gives the operation over the active work-items of the item's own cluster.";
  row.reference = folded(Fold::reduce, operation, cluster);
  return clustered(row, "x", cluster);
}

}  // namespace

Rows arithmetic_rows() {
  Rows rows{elect(), vote_row(vote("sub_group_non_uniform"), "all", kLogicalAnd),
            vote_row(vote("sub_group_non_uniform"), "any", kLogicalOr), all_equal()};
  const Row non_uniform = extension("sub_group_non_uniform", Feature::sub_group_non_uniform_arithmetic,
                                    {"table-non-uniform-math-functions"});
  for (const Operator* operation :
       {&kAdd, &kMin, &kMax, &kMul, &kAnd, &kOr, &kXor, &kLogicalAnd, &kLogicalOr, &kLogicalXor}) {
    for (const Fold fold : kFolds) {
      rows.push_back(fold_row(non_uniform, fold, *operation));
    }
    for (const size_t cluster : kClusterSizes) {
      rows.push_back(clustered_reduce(*operation, cluster));
    }
  }
  return rows;
}

}  // namespace gauntlet::subgroup
