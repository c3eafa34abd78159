#include "report/test_verdicts.h"

#include <utility>

#include "base/text.h"
#include "model/json.h"

namespace gauntlet {

std::set<std::string> TestVerdicts::tests_of(const std::string& case_name) const {
  const std::set<std::string> names = aliases_.names_for(case_name);
  return names.empty() ? std::set{case_name.substr(0, case_name.find('/'))} : names;
}

void TestVerdicts::expect(const std::string& case_name) {
  for (const std::string& name : tests_of(case_name)) {
    ++tests_[name].awaited;
  }
}

std::string TestVerdicts::add(const Result& result) {
  static const std::map<Status, std::string> words{
      {Status::pass, "passed"}, {Status::fail, "FAILED"}, {Status::skip, "test not supported"}};
  std::string lines;
  for (const std::string& name : tests_of(result.name)) {
    Test& test = tests_[name];
    if (test.status != Status::fail && (result.status != Status::skip || fails_the_run(result))) {
      test.status = fails_the_run(result) ? Status::fail : Status::pass;
    }
    test.tolerated += is_failure(result.status) && !fails_the_run(result) ? 1 : 0;
    test.is_cut_short |= result.was_left_out();
    if (test.awaited != 0 && --test.awaited == 0) {
      lines += test.tolerated == 0 ? "" : formatted("{} has {}\n", name, counted(test.tolerated, "known failure"));
      lines += formatted("{} {}\n", name,
                         test.status == Status::skip && test.is_cut_short ? kBudgetSkip : words.at(test.status));
    }
  }
  for (const Result& incident : result.incidents) {
    const std::string name = incident.name.substr(0, incident.name.find('/'));
    if (fails_the_run(incident) && std::exchange(tests_[name].status, Status::fail) != Status::fail) {
      lines += formatted("{} {}\n", name, words.at(Status::fail));
    }
  }
  return lines;
}

std::string TestVerdicts::caveat() const {
  const size_t count = std::ranges::count_if(
      tests_, [](const auto& entry) { return entry.second.tolerated != 0 && entry.second.verdict() == Status::pass; });
  return count == 0 ? "" : formatted("Counted as passed in spite of known failures: {}\n", counted(count, "test"));
}

std::string TestVerdicts::closing_line(bool is_complete) const {
  std::map<Status, size_t> counts;
  for (const auto& [name, test] : tests_) {
    ++counts[test.verdict()];
  }
  const size_t ran = tests_.size() - counts[Status::skip];
  if (const size_t failed = counts[Status::fail]; failed != 0 || !is_complete) {
    return ran < 2 || failed == 0 ? "FAILED test." : formatted("FAILED {} of {} tests.", failed, ran);
  }
  if (ran == 0) {
    return formatted("SKIPPED {0} of {0} tests.", tests_.size());
  }
  return ran == 1 ? "PASSED test." : formatted("PASSED {0} of {0} tests.", ran);
}

std::string TestVerdicts::json(const std::string& command, const std::string& flags) const {
  Json results = Json::object();
  for (const auto& [name, test] : tests_) {
    results[name] = test.verdict();
  }
  return json_line({{"cmd", command}, {"args", flags}, {"results", results}});
}

}  // namespace gauntlet
