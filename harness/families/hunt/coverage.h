#pragma once

#include <set>

#include "families/program/tree.h"
#include "families/program/vocabulary.h"

namespace gauntlet::hunt {

// What the programs that ran have reached.
class Coverage {
 public:
  explicit Coverage(const program::Vocabulary& vocabulary);

  void add(const program::Tree& tree);
  // The share of what the program has that none before it had.
  double novelty_of(const program::Tree& tree) const;
  // Such as "12/3000 operation-type pairs".
  std::string brief() const;
  // With the other counts, and the operations that have types left.
  std::string report() const;

 private:
  std::map<std::string_view, std::set<Type>> unreached_;
  size_t pairs_ = 0;
  // Hashes: of an operation and its type, of one feeding another, and of a piece of code inside two others.
  std::array<std::set<uint64_t>, 3> reached_;
};

}  // namespace gauntlet::hunt
