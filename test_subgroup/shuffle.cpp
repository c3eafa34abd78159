#include "base/text.h"
#include "test_subgroup/rows.h"

namespace gauntlet::subgroup {
namespace {

// The same for the call group in most turns, since drivers have a faster path for that.
uint32_t any_distance(const Choice& choice) {
  return choice.turn % 3 == 0 ? choice.random.below(choice.size) : choice.position;
}

// Not negative: the specification does not say which sign the remainder would have.
uint32_t one_delta(const Choice& choice) { return choice.position + choice.turn % 3 * choice.max_size; }

struct Shuffle {
  std::string name;
  Feature feature;
  Rule rule;
  uint32_t (*argument)(const Choice&);
  std::function<size_t(const Call&, size_t rank)> source;
};

Row row_of(const Shuffle& shuffle) {
  Row row = extension(shuffle.name, shuffle.feature, shuffle.rule);
  row.source = formatted("r = {}(x, a);", row.name);
  row.argument = shuffle.argument;
  row.reference = moved_from(shuffle.source);
  row.leeway.may_be_undefined = shuffle.argument != any_rank;
  row.sampling.stride = 4;
  return row;
}

Row clustered_rotate(size_t cluster) {
  const auto source = [cluster](const Call& call, size_t rank) {
    return rank - rank % cluster + (rank + call.a[rank]) % cluster;
  };
  return clustered(
      row_of({"sub_group_clustered_rotate",
              Feature::sub_group_rotate,
              {"sub-group-rotate-functions", "clustered_rotate reads from id + a, wrapped in the cluster."},
              one_delta,
              source}),
      "x, a", cluster);
}

}  // namespace

uint32_t any_rank(const Choice& choice) {
  switch (choice.turn % 4) {
    case 0:
      return choice.position;
    case 1:
      return choice.size - 1 - choice.rank;
    case 2:
      return (choice.rank + choice.position) % choice.size;
    default:
      return choice.random.below(choice.size);
  }
}

Rows shuffle_rows() {
  Rows rows{
      row_of({.name = "sub_group_shuffle",
              .feature = Feature::sub_group_shuffle,
              .rule = {"table-shuffle-functions", "shuffle reads from the work-item whose sub-group local id is a."},
              .argument = any_rank,
              .source = rank_in_argument}),
      row_of({.name = "sub_group_shuffle_xor",
              .feature = Feature::sub_group_shuffle,
              .rule = {"table-shuffle-functions", "shuffle_xor reads from the work-item whose id is id ^ a."},
              .argument = any_distance,
              .source = [](const Call& call, size_t rank) { return rank ^ call.a[rank]; }}),
      row_of({.name = "sub_group_shuffle_up",
              .feature = Feature::sub_group_shuffle_relative,
              .rule = {"table-shuffle-relative-functions", "shuffle_up reads from the work-item whose id is id - a."},
              .argument = any_distance,
              .source = [](const Call& call, size_t rank) { return rank - call.a[rank]; }}),
      row_of({.name = "sub_group_shuffle_down",
              .feature = Feature::sub_group_shuffle_relative,
              .rule = {"table-shuffle-relative-functions", "shuffle_down reads from the work-item whose id is id + a."},
              .argument = any_distance,
              .source = [](const Call& call, size_t rank) { return rank + call.a[rank]; }}),
      row_of({.name = "sub_group_rotate",
              .feature = Feature::sub_group_rotate,
              .rule = {"sub-group-rotate-functions", "rotate reads from id + a, modulo the maximum sub-group size."},
              .argument = one_delta,
              .source = [](const Call& call, size_t rank) { return (rank + call.a[rank]) % call.standing.max_size; }}),
  };
  std::ranges::transform(kClusterSizes, std::back_inserter(rows), clustered_rotate);
  return rows;
}

}  // namespace gauntlet::subgroup
