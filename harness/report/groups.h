#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/result.h"

namespace gauntlet {

// Cases that went wrong and have a part of their names in common: most likely, one cause.
struct Group {
  std::string pattern;                 // A test's name, or a glob such as */long3/*.
  std::vector<const Result*> members;  // The simplest first.
};

class Grouper {
 public:
  // Takes every case that ran, to know how much of a type or of a variant goes wrong.
  void count(const Result& result);

  // By test; but a type or a variant that goes wrong across many tests is one group. The largest come first.
  std::vector<Group> group(const std::vector<Result>& wrong) const;

 private:
  std::map<std::string, size_t> cases_by_glob_;
};

}  // namespace gauntlet
