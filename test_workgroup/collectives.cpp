#include "base/text.h"
#include "test_workgroup/rows.h"

namespace gauntlet::workgroup {
namespace {

Row core() {
  return {.name = "work_group",
          .rule = {"work-group-functions"},
          .needs = {.features = {Feature::work_group_collectives}},
          .types = core_types()};
}

Row uniform_arithmetic() {
  Row row = core();
  row.rule.anchor = "work-group-collective-uniform-arithmetic-functions";
  row.needs.features |= {Feature::work_group_uniform_arithmetic};
  row.sampling = {.stride = 3, .every_type = Level::standard};
  return row;
}

// char and short need no overloads. Without them the call is refused as ambiguous, or the operand is promoted and the
// first item gets int's identity.
template <const Operator& kOperation>
Row exclusive_scan() {
  Row row = fold_row(core(), Fold::scan_exclusive, kOperation);
  row.extra.types = narrow_types();
  row.extra.may_be_refused = true;
  row.sampling.first_shape = "two_of_32";
  row.leeway.other_first_result = [](Scalar scalar) {
    return bits_of(scalar) < 32 && !is_floating(scalar) ? Outcome{kOperation.identity(Scalar::i32)} : std::nullopt;
  };
  return row;
}

template <int kDimensions>
Row broadcast(std::string_view ids) {
  Row row = core();
  row.name = "work_group_broadcast";
  row.variant = formatted("{}d", kDimensions);
  row.rule.text = "work_group_broadcast gives every work-item the value of the one with these local ids.";
  row.source = formatted("r = work_group_broadcast(x, {});", ids);
  row.argument = one_rank;
  row.reference = moved_from(rank_in_argument);
  row.takes = [](const Shape& shape) { return shape.dimensions == kDimensions; };
  row.sampling = {.stride = kDimensions == 1 ? 1 : 2, .every_type = Level::standard};
  return row;
}

// The compiler knows the ids.
template <int kDimensions>
Row known_broadcast(std::string_view variant, std::string_view ids, size_t (*source)(const Call&, size_t)) {
  Row row = broadcast<kDimensions>(ids);
  row.variant += formatted(".{}", variant);
  row.argument = nullptr;
  row.reference = moved_from(source);
  row.sampling = {.stride = 7, .every_type = Level::exhaustive, .first_case = Level::standard};
  return row;
}

size_t first_rank(const Call& /*call*/, size_t /*rank*/) { return 0; }
size_t last_rank(const Call& call, size_t /*rank*/) { return call.size() - 1; }

}  // namespace

Rows collective_rows() {
  Rows rows{
      vote_row(core(), "all", kLogicalAnd),
      vote_row(core(), "any", kLogicalOr),
      broadcast<1>("a"),
      broadcast<2>("a % get_local_size(0), a / get_local_size(0)"),
      broadcast<3>("a % get_local_size(0), a / get_local_size(0) % get_local_size(1), "
                   "a / get_local_size(0) / get_local_size(1)"),
      known_broadcast<1>("first", "0", first_rank),
      known_broadcast<2>("last", "get_local_size(0) - 1, get_local_size(1) - 1", last_rank),
      known_broadcast<3>("first", "0, 0, 0", first_rank),
      exclusive_scan<kAdd>(),
      exclusive_scan<kMin>(),
      exclusive_scan<kMax>(),
  };
  for (const Fold fold : {Fold::reduce, Fold::scan_inclusive}) {
    for (const Operator* operation : {&kAdd, &kMin, &kMax}) {
      rows.push_back(fold_row(core(), fold, *operation));
    }
  }
  for (const Fold fold : kFolds) {
    for (const Operator* operation : {&kMul, &kAnd, &kOr, &kXor, &kLogicalAnd, &kLogicalOr, &kLogicalXor}) {
      rows.push_back(fold_row(uniform_arithmetic(), fold, *operation));
    }
  }
  return rows;
}

}  // namespace gauntlet::workgroup
