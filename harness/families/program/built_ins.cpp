#include "families/program/built_ins.h"

#include "base/text.h"
#include "families/collective/references.h"

namespace gauntlet::program {
namespace {

using At = const Position&;

// An index into an array with x fastest. The patterns have a {0} for the dimension.
std::string linear_text(const Range& range, std::string_view index, std::string_view extent) {
  std::string text;
  for (int axis = range.dimensions - 1; axis >= 0; --axis) {
    const std::string own = formatted(fmt::runtime(index), axis);
    text = text.empty() ? own : formatted("{} + {} * ({})", own, formatted(fmt::runtime(extent), axis), text);
  }
  return text;
}

std::string item_text(const Range& range) {
  return linear_text(range,
                     range.offset == Extents{} ? "get_global_id({0})" : "get_global_id({0}) - get_global_offset({0})",
                     "get_global_size({0})");
}

std::string group_size_text(const Range& range) {
  std::vector<std::string> factors(range.dimensions);
  std::ranges::generate(factors, [axis = 0]() mutable { return formatted("get_local_size({})", axis++); });
  return join(factors, " * ");
}

constexpr Needs kFrom20{.language = 200};
constexpr Needs kSubGroups{{Feature::sub_groups}};

constexpr auto kWorkItemFunctions = std::to_array<WorkItemQuery>({
    {"get_work_dim", [](At at, size_t) -> size_t { return at.range->dimensions; }, {}, false},
    {"get_global_size", [](At at, size_t axis) { return at.range->global[axis]; }, 1},
    {"get_global_id", [](At at, size_t axis) { return at.global[axis] + at.range->offset[axis]; }, 0},
    {"get_local_size", [](At at, size_t axis) { return at.local_size(axis); }, 1},
    {"get_enqueued_local_size", [](At at, size_t axis) { return at.range->local[axis]; }, 1, true, kFrom20},
    {"get_local_id", [](At at, size_t axis) { return at.global[axis] % at.range->local[axis]; }, 0},
    {"get_num_groups", [](At at, size_t axis) { return (at.range->global[axis] - 1) / at.range->local[axis] + 1; }, 1},
    {"get_group_id", [](At at, size_t axis) { return at.group_id(axis); }, 0},
    {"get_global_offset", [](At at, size_t axis) { return at.range->offset[axis]; }, 0, true, {.language = 110}},
    {"get_global_linear_id", [](At at, size_t) { return at.item; }, {}, true, kFrom20},
    {"get_local_linear_id", [](At at, size_t) { return at.rank; }, {}, true, kFrom20},
    {"get_sub_group_id", [](At at, size_t) { return at.sub_group.id; }, {}, false, kSubGroups},
    {"get_sub_group_local_id", [](At at, size_t) { return at.sub_group_rank; }, {}, false, kSubGroups},
    {"get_max_sub_group_size", [](At at, size_t) { return at.sub_group.max_size; }, {}, false, kSubGroups},
    {"get_num_sub_groups", [](At at, size_t) { return at.sub_group.count; }, {}, false, kSubGroups},
});

std::vector<GroupFunction> make_group_functions() {
  using namespace collective;
  const Reference first = moved_from([](const Call&, size_t) -> size_t { return 0; });
  return {{"work_group_reduce_add", Scope::work_group, folded(Fold::reduce, kAdd)},
          {"work_group_scan_inclusive_add", Scope::work_group, folded(Fold::scan_inclusive, kAdd)},
          {"work_group_broadcast", Scope::work_group, first, true},
          {"sub_group_reduce_add", Scope::sub_group, folded(Fold::reduce, kAdd)},
          {"sub_group_scan_exclusive_add", Scope::sub_group, folded(Fold::scan_exclusive, kAdd)},
          {"sub_group_broadcast", Scope::sub_group, first, true}};
}

const auto& entry_named(const auto& table, std::string_view name) {
  const auto found = std::ranges::find_if(table, [&](const auto& entry) { return entry.name == name; });
  if (found == table.end()) {
    throw std::logic_error(formatted("programs have no function {}", name));
  }
  return *found;
}

}  // namespace

const WorkItemQuery kItem{.name = "id", .answer = [](At at, size_t) { return at.item; }, .definition = item_text};
const WorkItemQuery kRank{
    .name = "lid",
    .answer = [](At at, size_t) { return at.rank; },
    .definition = [](const Range& range) { return linear_text(range, "get_local_id({0})", "get_local_size({0})"); }};
const WorkItemQuery kGroup{
    .name = "group",
    .answer = [](At at, size_t) { return at.group; },
    .definition = [](const Range& range) { return linear_text(range, "get_group_id({0})", "get_num_groups({0})"); }};
const WorkItemQuery kGroupSize{
    .name = "members",
    .answer = [](At at, size_t) { return at.local_size(0) * at.local_size(1) * at.local_size(2); },
    .definition = group_size_text};

std::span<const WorkItemQuery> work_item_functions() { return kWorkItemFunctions; }
const WorkItemQuery& work_item_function(std::string_view name) { return entry_named(kWorkItemFunctions, name); }

const GroupFunction& group_function(std::string_view name) {
  static const std::vector<GroupFunction> functions = make_group_functions();
  return entry_named(functions, name);
}

}  // namespace gauntlet::program
