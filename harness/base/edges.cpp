#include "base/edges.h"

#include <mutex>

namespace gauntlet {
namespace {

// The largest number whose square is at most `limit`.
Wide square_root(Wide limit) {
  Wide root = 0;
  for (Wide bit = power_of_two(32); bit != 0; bit >>= 1) {
    root += (root + bit) * (root + bit) <= limit ? bit : 0;
  }
  return root;
}

std::vector<Wide> make_edge_values(int bits, bool with_sign) {
  const Wide top = power_of_two(bits - 1);
  const Wide half = power_of_two(bits / 2);
  const Wide root = square_root(with_sign ? top - 1 : low_mask(bits));
  const Wide alternating = 0x5555555555555555;
  const Wide byte_tops = 0x8080808080808080;
  std::vector<Wide> values{top, -1, top - 1, 0, 1, 2, half};
  values.insert(values.end(), {-2, top + 1, top - 2, half - 1, -half, top / 2, 3, -7, half / 2, root + 1, byte_tops});
  values.insert(values.end(), {alternating, ~alternating, ~byte_tops, root, half + 1, -half - 1, -top / 2, half / 2 - 1,
                               -root - 1, -3});
  for (const int boundary : {8, 16, 32, 24}) {  // Where a compiler may narrow an operation.
    const Wide power = power_of_two(boundary);
    values.insert(values.end(), {power - 1, power, power / 2 - 1, power / 2, -power / 2, -power / 2 - 1});
  }
  for (int exponent = 2; exponent < bits; ++exponent) {
    const Wide power = power_of_two(exponent);
    values.insert(values.end(), {power, power - 1, power + 1, -power, -power - 1, -power + 1});
  }
  return distinct_wrapped(values, bits, with_sign);
}

}  // namespace

std::vector<Wide> distinct_wrapped(const std::vector<Wide>& values, int bits, bool with_sign) {
  std::vector<Wide> distinct;
  for (const Wide value : values) {
    const Wide in_range = wrapped(value, bits, with_sign);
    if (std::ranges::find(distinct, in_range) == distinct.end()) {
      distinct.push_back(in_range);
    }
  }
  return distinct;
}

const std::vector<Wide>& edge_values(int bits, bool with_sign) {
  struct Table {
    std::once_flag made;
    std::vector<Wide> values;
  };
  static std::array<std::array<Table, 2>, 65> tables;
  Table& table = tables.at(bits)[with_sign ? 1 : 0];
  std::call_once(table.made, [&] { table.values = make_edge_values(bits, with_sign); });
  return table.values;
}

}  // namespace gauntlet
