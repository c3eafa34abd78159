#include "report/groups.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <tuple>
#include <unordered_set>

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

size_t count_tests(const Members& members) {
  std::set<std::string_view> tests;
  for (const Result* result : members) {
    tests.insert(std::string_view(result->name).substr(0, result->name.find('/')));
  }
  return tests.size();
}

// Takes the largest first. A glob can only shrink, so it is counted again only when it comes to the top.
std::vector<Group> take_common_causes(Members& wrong, const std::map<std::string, size_t>& cases_by_glob) {
  std::map<std::string, Members> by_glob;
  for (const Result* result : wrong) {
    for (const std::string& glob : globs_of(parse_case_name(result->name))) {
      by_glob[glob].push_back(result);
    }
  }
  std::set<std::pair<ptrdiff_t, std::string_view>> largest_first;
  for (const auto& [glob, members] : by_glob) {
    largest_first.emplace(-std::ssize(members), glob);
  }
  std::vector<Group> groups;
  std::unordered_set<const Result*> taken;
  const auto is_taken = [&](const Result* result) { return taken.contains(result); };
  while (!largest_first.empty()) {
    const auto& [glob, members] =
        *by_glob.find(std::string(largest_first.extract(largest_first.begin()).value().second));
    if (members.size() < kTestsOfCommonCause || members.size() * 3 < cases_by_glob.at(glob)) {
      continue;
    }
    if (std::erase_if(by_glob[glob], is_taken) != 0) {
      largest_first.emplace(-std::ssize(members), glob);
    } else if (count_tests(members) >= kTestsOfCommonCause) {
      taken.insert(members.begin(), members.end());
      groups.push_back({glob, members});
    }
  }
  std::erase_if(wrong, is_taken);
  return groups;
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
  std::vector<Group> groups = take_common_causes(ungrouped, cases_by_glob_);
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
