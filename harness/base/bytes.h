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

// Calls the function with an unsigned zero of the scalar's size, so that a loop in it is compiled for each size.
template <typename Function>
void with_bits_type(Scalar scalar, const Function& function) {
  switch (bytes_of(scalar)) {
    case 1:
      return function(uint8_t{});
    case 2:
      return function(uint16_t{});
    case 4:
      return function(uint32_t{});
    default:
      return function(uint64_t{});
  }
}

// The low bytes of each value, into lanes from `first` on.
template <typename Number>
void store_lanes(std::span<uint8_t> array, Scalar scalar, size_t first, std::span<const Number> values) {
  const auto store_as = [values]<typename Bits>(Bits, uint8_t* __restrict start) {
    for (size_t lane = 0; lane < values.size(); ++lane) {
      const auto bits = static_cast<Bits>(values[lane]);
      std::memcpy(start + lane * sizeof bits, &bits, sizeof bits);
    }
  };
  uint8_t* const start = array.subspan(first * bytes_of(scalar), values.size() * bytes_of(scalar)).data();
  with_bits_type(scalar, [&](auto bits) { store_as(bits, start); });
}

// The first lanes of an array, extended with zeros.
template <typename Number>
void load_lanes(std::span<const uint8_t> array, Scalar scalar, std::span<Number> values) {
  with_bits_type(scalar, [values, start = array.data()](auto bits) {
    for (size_t lane = 0; lane < values.size(); ++lane) {
      std::memcpy(&bits, start + lane * sizeof bits, sizeof bits);
      values[lane] = static_cast<Number>(bits);
    }
  });
}

constexpr size_t round_up(size_t size, size_t multiple) { return (size + multiple - 1) / multiple * multiple; }

}  // namespace gauntlet
