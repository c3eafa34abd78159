#include "report/groups.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <set>
#include <tuple>

#include "base/text.h"
#include "model/case.h"

namespace gauntlet {
namespace {

// A cause is taken to lie outside the tests when this many have it, in at least a third of the cases under one glob.
constexpr size_t kTestsOfCommonCause = 5;

using Members = std::vector<const Result*>;

std::array<std::string, 3> globs_of(const CaseName& name) {
  return {formatted("*/*/{}", name.variant), formatted("*/{}/*", name.type),
          formatted("*/{}/{}", name.type, name.variant)};
}

std::optional<Group> largest_common_cause(const Members& wrong, const std::map<std::string, size_t>& cases_by_glob) {
  std::map<std::string, std::pair<Members, std::set<std::string>>> candidates;
  for (const Result* result : wrong) {
    const CaseName name = parse_case_name(result->name);
    for (const std::string& glob : globs_of(name)) {
      candidates[glob].first.push_back(result);
      candidates[glob].second.insert(name.test);
    }
  }
  std::optional<Group> largest;
  for (const auto& [glob, candidate] : candidates) {
    const auto& [members, tests] = candidate;
    if (tests.size() >= kTestsOfCommonCause && members.size() * 3 >= cases_by_glob.at(glob) &&
        (!largest || members.size() > largest->members.size())) {
      largest = Group{glob, members};
    }
  }
  return largest;
}

// The easiest failure to read has its details, and is of a scalar from a buffer.
auto complexity(const Result* result) {
  const std::string_view name = result->name;
  const bool is_vector = std::isdigit(name[name.rfind('/') - 1]) != 0;
  return std::tuple(result->rule.empty(), !name.ends_with("/buffer"), is_vector, name.size(), name);
}

}  // namespace

void Grouper::count(const Result& result) {
  for (const std::string& glob : globs_of(parse_case_name(result.name))) {
    ++cases_by_glob_[glob];
  }
}

std::vector<Group> Grouper::group(const std::vector<Result>& wrong) const {
  Members ungrouped(wrong.size());
  std::ranges::transform(wrong, ungrouped.begin(), [](const Result& result) { return &result; });
  std::vector<Group> groups;
  while (std::optional<Group> common = largest_common_cause(ungrouped, cases_by_glob_)) {
    std::erase_if(ungrouped, [&](const Result* result) { return std::ranges::binary_search(common->members, result); });
    groups.push_back(std::move(*common));
  }
  std::map<std::string, Members> by_test;
  for (const Result* result : ungrouped) {
    by_test[parse_case_name(result->name).test].push_back(result);
  }
  for (auto& [test, members] : by_test) {
    groups.push_back({test, std::move(members)});
  }
  for (Group& group : groups) {
    std::ranges::sort(group.members, {}, complexity);
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.members.size(); });
  return groups;
}

}  // namespace gauntlet
