#pragma once

#include <set>

#include "families/program/vocabulary.h"

namespace gauntlet::hunt {

// An overload, and one of its operands.
struct Use {
  const Overload* overload;
  size_t operand;
};

// Rows with one rule are one kind, so that eighty conversions do not outweigh a built-in.
struct OperationKind {
  std::set<std::string_view> tests;
  bool is_optional = false;  // It needs more than OpenCL C 1.2.
  bool is_floating = false;
  std::map<Type, std::vector<Use>> uses;
};

// The areas' rows, sorted for finding one that takes a value of some type.
struct Repertoire {
  explicit Repertoire(Operations rows);

  program::Vocabulary vocabulary;
  std::vector<OperationKind> kinds;
};

}  // namespace gauntlet::hunt
