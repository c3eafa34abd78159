#pragma once

#include <deque>
#include <map>
#include <span>

#include "families/expr/overload.h"

namespace gauntlet::program {

// The rows of expressions that programs are made of, in all of their overloads.
class Vocabulary {
 public:
  explicit Vocabulary(Operations rows);
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;

  const Operations& rows() const { return rows_; }
  const std::deque<Overload>& overloads() const { return overloads_; }
  // Those of a test's first variant.
  std::span<const Overload* const> overloads_named(std::string_view test) const { return by_test_.at(test); }

  // Throws std::logic_error if there is none.
  const Overload& overload(std::string_view test, std::span<const Type> operands) const;
  // The same row and element type in another width, if it has that.
  const Overload* in_width(const Overload& overload, int width) const;

 private:
  Operations rows_;
  std::deque<Overload> overloads_;
  std::map<std::string_view, std::vector<const Overload*>> by_test_;
};

}  // namespace gauntlet::program
