#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/types.h"

namespace gauntlet {

static_assert(std::endian::native == std::endian::little, "a lane is copied as the low bytes of a 64-bit word");

using Bytes = std::vector<uint8_t>;

// The bits of lane `index` in an array of scalars. Constant sizes let the compiler use single moves.
inline uint64_t load_lane(std::span<const uint8_t> array, Scalar scalar, size_t index) {
  uint64_t bits = 0;
  switch (bytes_of(scalar)) {
    case 1:
      return array[index];
    case 2:
      std::memcpy(&bits, &array[index * 2], 2);
      return bits;
    case 4:
      std::memcpy(&bits, &array[index * 4], 4);
      return bits;
    default:
      std::memcpy(&bits, &array[index * 8], 8);
      return bits;
  }
}

inline void store_lane(std::span<uint8_t> array, Scalar scalar, size_t index, uint64_t bits) {
  switch (bytes_of(scalar)) {
    case 1:
      array[index] = static_cast<uint8_t>(bits);
      return;
    case 2:
      std::memcpy(&array[index * 2], &bits, 2);
      return;
    case 4:
      std::memcpy(&array[index * 4], &bits, 4);
      return;
    default:
      std::memcpy(&array[index * 8], &bits, 8);
  }
}

constexpr size_t round_up(size_t size, size_t multiple) { return (size + multiple - 1) / multiple * multiple; }

}  // namespace gauntlet
