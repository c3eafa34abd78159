#pragma once

#include <string>
#include <vector>

#include "selftest/layer/faults.h"

namespace gauntlet::selftest {

// A subtle fault, planted in a sound driver by rewriting each program's source.
struct Mutant {
  std::string name;  // What is wrong, and when.
  std::string binary;
  // Narrows the default level to the cases that could meet the fault. It only saves time: they keep their kernels.
  std::vector<std::string> patterns;
  std::string prelude;
  std::vector<Rewrite> rewrites;
  std::string driver = "pocl";
};

using Mutants = std::vector<Mutant>;

Mutants& all_mutants();

// A file of rows has one of these at namespace scope.
struct MutantTable {
  explicit MutantTable(const Mutants& rows) { all_mutants().insert(all_mutants().end(), rows.begin(), rows.end()); }
};

}  // namespace gauntlet::selftest
