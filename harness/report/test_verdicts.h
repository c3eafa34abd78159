#pragma once

#include <map>
#include <string>

#include "model/result.h"
#include "model/select.h"

namespace gauntlet {

// One verdict for each test, in the words of the Khronos CTS. A case counts under the aliases that stand for it, or
// else under its own test.
class TestVerdicts {
 public:
  explicit TestVerdicts(std::vector<Alias> aliases = {}) : aliases_(std::move(aliases)) {}

  // Announces a case before the run.
  void expect(const std::string& case_name);

  // A line such as `NAME passed` for each test whose last announced case this is. An incident that fails the run
  // counts as a test of its own.
  std::string add(const Result& result);

  // A line on the tests that count as passed only because the gate tolerates their failures, if there are any.
  std::string caveat() const;

  // `PASSED 3 of 3 tests.` and the like.
  std::string closing_line(bool is_complete) const;

  // The file that CL_CONFORMANCE_RESULTS_FILENAME names. A test that has not finished is a failure in it.
  std::string json(const std::string& command, const std::string& flags) const;

 private:
  struct Test {
    uint64_t awaited = 0;
    Status status = Status::skip;  // Or pass, or fail.
    uint64_t tolerated = 0;
    bool is_cut_short = false;

    Status verdict() const { return awaited == 0 ? status : Status::fail; }
  };

  std::set<std::string> tests_of(const std::string& case_name) const;

  AliasIndex aliases_;
  std::map<std::string, Test> tests_;
};

}  // namespace gauntlet
