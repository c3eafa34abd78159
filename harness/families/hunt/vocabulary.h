#pragma once

#include <deque>
#include <map>
#include <set>

#include "families/expr/overload.h"

namespace gauntlet::hunt {

// The areas' rows, sorted for finding one that takes a value of some type.
class Vocabulary {
 public:
  // An overload, and one of its operands.
  struct Use {
    const Overload* overload;
    size_t operand;
  };

  // Rows with one rule are one kind, so that eighty conversions do not outweigh a built-in.
  struct Kind {
    std::set<std::string_view> tests;
    bool is_optional = false;  // It needs more than OpenCL C 1.2.
    std::map<Type, std::vector<Use>> uses;
  };

  explicit Vocabulary(Operations rows);
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;

  const std::vector<Kind>& kinds() const { return kinds_; }
  const std::deque<Overload>& overloads() const { return overloads_; }

 private:
  Operations rows_;
  std::deque<Overload> overloads_;
  std::vector<Kind> kinds_;
};

}  // namespace gauntlet::hunt
