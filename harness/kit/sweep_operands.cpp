#include "kit/sweep_operands.h"

#include <bit>

namespace gauntlet {

namespace {

constexpr uint64_t kRandomVectors = uint64_t{1} << 26;

int total_bits(const Sweep& sweep) {
  int bits = 0;
  for (const Type operand : sweep.operands) {
    bits += bits_of(operand.element);
  }
  return bits;
}

// Each operand is a field of the lane's number. That is scrambled one to one, so that neighbouring lanes differ in
// every operand, and a value is not tied to one lane of its vector.
template <typename Number, size_t Lanes>
void count_up(const Sweep& sweep, uint64_t first_lane, std::array<std::array<Number, Lanes>, 4>& operands) {
  const bool is_padded = sweep.result.width == 3;
  const auto first = static_cast<uint32_t>(is_padded ? first_lane / 4 * 3 : first_lane);
  const auto mask = static_cast<uint32_t>(low_mask(total_bits(sweep)));
  std::array<uint32_t, Lanes> scrambled;
  for (uint32_t lane = 0; lane < Lanes; ++lane) {
    uint32_t number = (first + lane - (is_padded ? lane / 4 : 0)) & mask;
    number ^= number >> 11;
    number ^= number << 8;
    scrambled[lane] = number ^ number << 16;
  }
  int end = 0;
  for (size_t operand = 0; operand < sweep.operands.size(); ++operand) {
    const Scalar element = sweep.operands[operand].element;
    end += bits_of(element);
    const int above = 32 - end;
    const int spare = 32 - bits_of(element);
    const bool with_sign = is_signed(element);
    for (size_t lane = 0; lane < Lanes; ++lane) {
      const uint32_t top_aligned = scrambled[lane] << above;
      operands[operand][lane] = with_sign ? static_cast<Number>(static_cast<int32_t>(top_aligned) >> spare)
                                          : static_cast<Number>(top_aligned >> spare);
    }
  }
}

template <typename Number>
void take_from_pools(const Sweep& sweep, uint64_t first_lane, Tuples<Number>& tuples) {
  for (size_t index = 0; index < sweep.pools.size(); ++index) {
    const std::vector<int64_t>& pool = sweep.pools[index];
    const size_t start = first_lane % pool.size();
    const size_t before_end = std::min(kBlockLanes, pool.size() - start);
    std::copy_n(pool.begin(), kBlockLanes - before_end,
                std::copy_n(pool.begin() + start, before_end, tuples.operands[index].begin()));
  }
  for (size_t lane = 0; sweep.operands.size() == 1 && lane < kBlockLanes; ++lane) {
    tuples.operands[0][lane] = static_cast<uint64_t>(tuples.operands[0][lane]) + tuples.operands[1][lane];
  }
}

}  // namespace

uint64_t items_of(const Sweep& sweep) {
  const size_t width = sweep.result.width;
  return sweep.pools.empty() ? round_up(uint64_t{1} << total_bits(sweep), width) / width : kRandomVectors;
}

bool is_linear(const Sweep& sweep) { return sweep.pools.empty() && sweep.result.width != 3; }

template <typename Number>
std::array<Number, 4> keys_of(const Sweep& sweep, uint64_t lane) {
  std::array<std::array<Number, 1>, 4> operands{};
  count_up(sweep, lane, operands);
  return std::bit_cast<std::array<Number, 4>>(operands);
}

template <typename Number>
void make_operands(const Sweep& sweep, uint64_t first_lane, Tuples<Number>& tuples) {
  vectorised([&] {
    if (sweep.pools.empty()) {
      count_up(sweep, first_lane, tuples.operands);
    } else {
      take_from_pools(sweep, first_lane, tuples);
    }
  });
}

template std::array<int32_t, 4> keys_of(const Sweep&, uint64_t);
template std::array<int64_t, 4> keys_of(const Sweep&, uint64_t);
template void make_operands(const Sweep&, uint64_t, Tuples<int32_t>&);
template void make_operands(const Sweep&, uint64_t, Tuples<int64_t>&);

}  // namespace gauntlet
