#pragma once

#include "families/hunt/tree.h"
#include "families/hunt/vocabulary.h"

namespace gauntlet::hunt {

// What the programs that ran have reached.
class Coverage {
 public:
  explicit Coverage(const Vocabulary& vocabulary);

  void add(const Tree& tree);
  // Such as "12/3000 operation-type pairs".
  std::string brief() const;
  // With the pairs of operations, and the operations that have types left.
  std::string report() const;

 private:
  std::map<std::string_view, std::set<Type>> unreached_;
  size_t pairs_ = 0;
  size_t reached_ = 0;
  std::set<std::pair<std::string_view, std::string_view>> feeds_;
};

}  // namespace gauntlet::hunt
