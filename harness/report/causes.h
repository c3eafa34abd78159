#pragma once

#include <deque>
#include <set>

#include "report/amendment.h"
#include "report/suspects.h"
#include "report/symptom.h"

namespace gauntlet {

// Works out which failures and warnings of a run are one bug. docs/triage.md has the method.
class Triage {
 public:
  explicit Triage(const RunHeader& header) : platform_(header.platform) {}

  // Takes every result, since what passes says where a fault does not lie.
  void add(const Result& result);

  // The largest first. A result keeps the cause that it has, or that `given` has for its case.
  std::vector<Cause> causes(const std::map<std::string, std::string>& given = {}) const;

  // The result of its simplest case, without the texts that only a reader needs.
  const Result& first_of(const Cause& cause) const;

  struct Evidence {
    Result result;
    Symptom symptom;
    Circumstances name;
  };

  // What is known of all the cases that ran.
  struct Census {
    std::unordered_map<std::string, size_t> by_family;
    std::set<std::pair<std::string, std::string>> rows;  // A test, and a first word of a variant that others follow.
  };

 private:
  std::string platform_;
  NameReader reader_;
  Census census_;
  std::deque<Evidence> wrong_;
};

}  // namespace gauntlet
