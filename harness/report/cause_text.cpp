#include "report/cause_text.h"

#include <set>
#include <utility>

#include "base/text.h"
#include "model/case.h"
#include "report/failure_text.h"

namespace gauntlet {
namespace {

constexpr size_t kNamesShown = 6;

std::string some_names(std::span<const Result* const> members, size_t most) {
  std::vector<std::string> names;
  for (const Result* member : members.first(std::min(members.size(), most))) {
    names.push_back(member->name);
  }
  return join(names, " ") + (members.size() > most ? formatted(" and {} more", members.size() - most) : "");
}

}  // namespace

std::string inset(std::string_view text) { return "    " + join(split(trimmed(text), '\n'), "\n    ") + '\n'; }

std::string CauseShare::heading() const { return formatted("{} ({})", cause.title, counted(members.size(), "case")); }

std::string CauseShare::line() const {
  return formatted("{}: {}", cause.finding ? cause.finding->title : cause.title, some_names(members, 2));
}

std::string CauseShare::details(const RunHeader& header) const {
  Result first = *members.front();
  first.rule = cause.rule;
  const std::string finding =
      cause.finding ? formatted("  likely our finding \"{}\": {}\n", cause.finding->title, cause.finding->link) : "";
  const std::string others =
      members.size() > 1 ? formatted("  also {}\n", some_names(std::span(members).subspan(1), kNamesShown)) : "";
  return formatted("{}  {}\n{}{}", finding, first.name, inset(failure_text(header, first)), others);
}

std::vector<CauseShare> shares_of(const std::map<std::string, Result>& results, const std::vector<Cause>& causes) {
  std::vector<CauseShare> shares;
  std::set<const Result*> placed;
  for (const Cause& cause : causes) {
    CauseShare share{{cause.title, cause.rule, cause.finding}};
    for (const std::string& name : cause.cases) {
      if (const auto found = results.find(name); found != results.end()) {
        placed.insert(share.members.emplace_back(&found->second));
      }
    }
    shares.insert(shares.end(), share.members.empty() ? 0 : 1, share);
  }
  std::string last_test;
  for (const auto& [name, result] : results) {
    if (const std::string test = parse_case_name(name).test; !placed.contains(&result)) {
      shares.insert(shares.end(), std::exchange(last_test, test) == test ? 0 : 1, {{test, result.rule}});
      shares.back().members.push_back(&result);
    }
  }
  return shares;
}

}  // namespace gauntlet
