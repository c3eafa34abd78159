#include "collective/teams.h"

#include <map>

#include "base/text.h"
#include "collective/shapes.h"

namespace gauntlet::collective {
namespace {

std::vector<Team> divided(const Team& group, std::span<const Membership> memberships) {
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
  std::vector<Team> teams;
  for (const auto& [place, item] : items) {
    const auto [id, rank] = place;
    if (id == teams.size()) {
      teams.push_back({.group = group.group, .standing = {.id = id, .max_size = max_size}});
    }
    if (id >= teams.size() || rank != teams.back().items.size()) {
      throw BadMapping(formatted("work-item {} has local id {} in sub-group {}, which leaves a gap", item, rank, id));
    }
    teams.back().items.push_back(item);
  }
  for (Team& team : teams) {
    team.standing.count = teams.size();
  }
  return teams;
}

}  // namespace

std::vector<Team> work_groups_of(const Range& range) {
  Extents groups{};
  for (size_t axis = 0; axis < groups.size(); ++axis) {
    groups[axis] = round_up(range.global[axis], range.local[axis]) / range.local[axis];
  }
  std::vector<Team> teams(volume(groups));
  for (size_t item = 0; item < volume(range.global); ++item) {
    const size_t x = item % range.global[0] / range.local[0];
    const size_t y = item / range.global[0] % range.global[1] / range.local[1];
    const size_t z = item / range.global[0] / range.global[1] / range.local[2];
    const size_t group = (z * groups[1] + y) * groups[0] + x;
    teams[group].group = group;
    teams[group].standing.max_size = volume(range.local);
    teams[group].items.push_back(item);
  }
  return teams;
}

std::vector<Team> sub_groups_of(std::span<const Team> groups, std::span<const Membership> memberships) {
  std::vector<Team> teams;
  for (const Team& group : groups) {
    std::ranges::move(divided(group, memberships), std::back_inserter(teams));
  }
  for (Team& team : teams) {
    team.standing.enqueued_count = teams.front().standing.count;
  }
  return teams;
}

void check_regular(std::span<const Team> groups, std::span<const Team> sub_groups,
                   std::span<const Membership> memberships) {
  size_t usual_size = 0;
  for (const Team& team : sub_groups) {
    const size_t size = team.items.size();
    usual_size = team.standing.id == 0 ? size : usual_size;
    if (size > usual_size || (size < usual_size && team.standing.id + 1 != team.standing.count)) {
      throw BadMapping(formatted("in work-group {}, sub-group {} of {} has {}, and sub-group 0 has {}", team.group,
                                 team.standing.id, team.standing.count, counted(size, "work-item"), usual_size));
    }
  }
  const auto place = [&](size_t item) { return std::pair{memberships[item].id, memberships[item].rank}; };
  const std::vector<size_t>& first = groups.front().items;
  for (const Team& group : groups) {
    if (group.items.size() == first.size() && !std::ranges::equal(group.items, first, {}, place, place)) {
      throw BadMapping(formatted("work-groups 0 and {} have the same size and different sub-groups", group.group));
    }
  }
}

}  // namespace gauntlet::collective
