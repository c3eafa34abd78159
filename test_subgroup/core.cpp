#include "base/text.h"
#include "families/collective/barriers.h"
#include "test_subgroup/rows.h"

namespace gauntlet::subgroup {
namespace {

Row with_extended_types(std::string name) {
  Row row = core(std::move(name));
  row.extra.types = narrow_types();
  row.extra.features = {Feature::sub_group_extended_types};
  return row;
}

Row broadcast() {
  Row row = with_extended_types("sub_group_broadcast");
  row.rule.text = "sub_group_broadcast gives every work-item the value of the one with this sub-group local id.";
  row.source = "r = sub_group_broadcast(x, a);";
  row.extra.types = row.extra.types + vector_types();
  row.argument = one_rank;
  row.reference = moved_from(rank_in_argument);
  return row;
}

Row query(std::string name, size_t (*answer)(const Call&, size_t rank)) {
  Row row = core(std::move(name));
  row.rule = {"table-subgroup-work-item-functions",
              "The queries describe one division of a work-group into sub-groups, of which only the last may be "
              "smaller."};
  row.source = formatted("r = {}();", row.name);
  row.types = {Type{Scalar::u32}};
  row.result = Type{Scalar::u32};
  row.inputs = &kFewDistinct;
  row.reference = each_item([answer](const Call& call, size_t rank, int) { return answer(call, rank); });
  row.sub_group.may_diverge = true;
  return row;
}

// Its cases answer for the sizes of the sub-groups. Those of other rows take any mapping that numbers the items.
Row sub_group_id() {
  Row row = query("get_sub_group_id", [](const Call& call, size_t) { return call.standing.id; });
  row.sub_group.checks_regular_mapping = true;
  row.sampling.stride = 1;
  return row;
}

Row sub_group_size() {
  Row row = query("get_sub_group_size", [](const Call& call, size_t) { return call.size(); });
  row.leeway.concession = {
      [](const Call& call) {
        const bool is_last = call.standing.id + 1 == call.standing.count;
        return is_last ? Outcome{call.standing.max_size} : std::nullopt;
      },
      "a short last sub-group gives the maximum size and not the number of its work-items, which the "
      "Khronos CTS accepts"};
  return row;
}

// The kernel cannot ask for the number of members, so the upper half of `a` is the last rank. In the launch that
// reveals the mapping, `a` is 0.
uint32_t distance_and_last_rank(const Choice& choice) { return choice.position | (choice.size - 1) << 16; }

Row barrier(const Passage& passage) {
  Row row = barrier_row(core("sub_group_barrier"), "subgroup/exchange.cl", passage);
  row.inputs = &kFewDistinct;
  row.argument = distance_and_last_rank;
  row.reference = moved_from(
      [](const Call& call, size_t rank) { return (call.size() - 1 - rank + (call.a[rank] & 0xffff)) % call.size(); });
  return row;
}

}  // namespace

Rows core_rows() {
  Rows rows{
      sub_group_id(),
      query("get_sub_group_local_id", [](const Call&, size_t rank) { return rank; }),
      sub_group_size(),
      query("get_max_sub_group_size", [](const Call& call, size_t) { return call.standing.max_size; }),
      query("get_num_sub_groups", [](const Call& call, size_t) { return call.standing.count; }),
      query("get_enqueued_num_sub_groups", [](const Call& call, size_t) { return call.standing.enqueued_count; }),
      barrier({"local", "near", "sub_group_barrier(CLK_LOCAL_MEM_FENCE)"}),
      barrier({"global", "far", "sub_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_sub_group)"}),
      vote_row(core("sub_group"), "all", kLogicalAnd),
      vote_row(core("sub_group"), "any", kLogicalOr),
      broadcast(),
  };
  for (const Fold fold : kFolds) {
    for (const Operator* operation : {&kAdd, &kMin, &kMax}) {
      rows.push_back(fold_row(with_extended_types("sub_group"), fold, *operation));
    }
  }
  return rows;
}

}  // namespace gauntlet::subgroup
