#include "families/collective/call_group.h"

#include <map>

#include "base/text.h"

namespace gauntlet::collective {
namespace {

std::vector<CallGroup> divided(const CallGroup& group, std::span<const Membership> memberships) {
  const size_t max_size = memberships.front().max_size;
  std::map<std::pair<size_t, size_t>, size_t> items;
  for (const size_t item : group.items) {
    const Membership& said = memberships[item];
    if (said.max_size == UINT32_MAX) {
      throw NoMapping(formatted("work-item {} recorded no maximum size", item));
    }
    if (said.max_size != max_size || said.rank >= max_size) {
      throw BadMapping(formatted("work-item {} has sub-group local id {} and maximum size {}; work-item 0 says {}",
                                 item, said.rank, said.max_size, max_size));
    }
    if (const auto [entry, is_new] = items.try_emplace({said.id, said.rank}, item); !is_new) {
      throw BadMapping(formatted("work-items {} and {} both have local id {} in sub-group {}", entry->second, item,
                                 said.rank, said.id));
    }
  }
  std::vector<CallGroup> call_groups;
  for (const auto& [place, item] : items) {
    const auto [id, rank] = place;
    if (id == call_groups.size()) {
      call_groups.push_back({.group = group.group, .standing = {.id = id, .max_size = max_size}});
    }
    if (id >= call_groups.size() || rank != call_groups.back().items.size()) {
      throw BadMapping(formatted("work-item {} has local id {} in sub-group {}, which leaves a gap", item, rank, id));
    }
    call_groups.back().items.push_back(item);
  }
  for (CallGroup& callers : call_groups) {
    callers.standing.count = call_groups.size();
  }
  return call_groups;
}

}  // namespace

std::vector<CallGroup> work_groups_of(const Range& range) {
  Extents groups{};
  for (size_t axis = 0; axis < groups.size(); ++axis) {
    groups[axis] = round_up(range.global[axis], range.local[axis]) / range.local[axis];
  }
  std::vector<CallGroup> call_groups(volume(groups));
  for (size_t item = 0; item < volume(range.global); ++item) {
    const size_t x = item % range.global[0] / range.local[0];
    const size_t y = item / range.global[0] % range.global[1] / range.local[1];
    const size_t z = item / range.global[0] / range.global[1] / range.local[2];
    const size_t group = (z * groups[1] + y) * groups[0] + x;
    call_groups[group].group = group;
    call_groups[group].standing.max_size = volume(range.local);
    call_groups[group].items.push_back(item);
  }
  return call_groups;
}

std::vector<CallGroup> sub_groups_of(std::span<const CallGroup> groups, std::span<const Membership> memberships) {
  std::vector<CallGroup> call_groups;
  for (const CallGroup& group : groups) {
    std::ranges::move(divided(group, memberships), std::back_inserter(call_groups));
  }
  for (CallGroup& callers : call_groups) {
    callers.standing.enqueued_count = call_groups.front().standing.count;
  }
  return call_groups;
}

void check_regular(std::span<const CallGroup> groups, std::span<const CallGroup> sub_groups,
                   std::span<const Membership> memberships) {
  size_t usual_size = 0;
  for (const CallGroup& callers : sub_groups) {
    const size_t size = callers.items.size();
    usual_size = callers.standing.id == 0 ? size : usual_size;
    if (size > usual_size || (size < usual_size && callers.standing.id + 1 != callers.standing.count)) {
      throw BadMapping(formatted("in work-group {}, sub-group {} of {} has {}, and sub-group 0 has {}", callers.group,
                                 callers.standing.id, callers.standing.count, counted(size, "work-item"), usual_size));
    }
  }
  const auto place = [&](size_t item) { return std::pair{memberships[item].id, memberships[item].rank}; };
  const std::vector<size_t>& first = groups.front().items;
  for (const CallGroup& group : groups) {
    if (group.items.size() == first.size() && !std::ranges::equal(group.items, first, {}, place, place)) {
      throw BadMapping(formatted("work-groups 0 and {} have the same size and different sub-groups", group.group));
    }
  }
}

}  // namespace gauntlet::collective
