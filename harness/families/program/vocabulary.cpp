#include "families/program/vocabulary.h"

#include "base/text.h"

namespace gauntlet::program {

Vocabulary::Vocabulary(Operations rows) : rows_(std::move(rows)) {
  for (const Operation& row : rows_) {
    std::vector<const Overload*>& named = by_test_[row.name];
    const bool is_plain = named.empty() || named.front()->operation->variant == row.variant;
    for (const Scalar element : row.types) {
      for (const Overload& made : overloads_of(row, element)) {
        overloads_.push_back(made);
        if (is_plain) {
          named.push_back(&overloads_.back());
        }
      }
    }
  }
}

const Overload& Vocabulary::overload(std::string_view test, std::span<const Type> operands) const {
  for (const Overload* one : overloads_named(test)) {
    if (std::ranges::equal(std::span(one->operands).first(one->arity), operands)) {
      return *one;
    }
  }
  throw std::logic_error(formatted("{} has no such overload for {}", test, operands.front().name()));
}

const Overload* Vocabulary::in_width(const Overload& overload, int width) const {
  const auto found = std::ranges::find_if(overloads_, [&](const Overload& other) {
    return other.operation == overload.operation && other.type == Type{overload.type.element, width} &&
           (width == 1 || other.form == overload.form);
  });
  return found == overloads_.end() ? nullptr : &*found;
}

}  // namespace gauntlet::program
