#pragma once

#include <stdexcept>

#include "base/floating.h"
#include "families/collective/row.h"

namespace gauntlet::selftest {

inline collective::Row row_in(const collective::Rows& rows, std::string_view name, std::string_view variant = {}) {
  for (const collective::Row& row : rows) {
    if (row.name == name && row.variant == variant) {
      return row;
    }
  }
  throw std::out_of_range("no such row");
}

// Stands for an undefined result, and as an operand for an item that stays out of the call.
inline constexpr double kNone = -999;

// One call, with its lanes written as numbers.
struct WorkedCall {
  Type type;
  std::vector<double> x;
  std::vector<uint32_t> a;
  collective::Standing standing{.max_size = 8};
};

inline std::vector<double> results_of(const collective::Row& row, const WorkedCall& worked) {
  collective::Call call{.type = worked.type, .standing = worked.standing, .a = worked.a};
  const Scalar operand = worked.type.element;
  for (size_t lane = 0; lane < worked.x.size(); ++lane) {
    const double value = worked.x[lane];
    call.x.push_back(is_floating(operand) ? floating_bits(value, operand)
                                          : wrapped(static_cast<Wide>(value), bits_of(operand), false));
    if (lane % worked.type.width == 0) {
      call.active.push_back(value != kNone);
    }
  }
  const Type result = row.result.value_or(worked.type);
  std::vector<double> values;
  for (const collective::Outcome& bits : row.reference(call)) {
    if (!bits || !call.active[values.size() / result.width]) {
      values.push_back(kNone);
    } else {
      values.push_back(is_floating(result.element) ? floating_value(*bits, result.element)
                                                   : static_cast<double>(wrapped(*bits, result.element)));
    }
  }
  return values;
}

}  // namespace gauntlet::selftest
