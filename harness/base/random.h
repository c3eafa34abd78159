#pragma once

#include <cstdint>
#include <random>
#include <string_view>

#include "base/types.h"

namespace gauntlet {

// 64-bit FNV-1a. Unlike std::hash, it is the same with every standard library.
constexpr uint64_t fixed_hash(std::string_view text, uint64_t state = 0xcbf29ce484222325) {
  for (const char letter : text) {
    state = (state ^ static_cast<uint8_t>(letter)) * 0x100000001b3;
  }
  return state;
}

// A stream of test data. It uses raw Mersenne Twister output, since the standard distributions are not portable.
class Random {
 public:
  Random(uint64_t seed, std::string_view test, Scalar element);

  uint64_t bits() {
    if (used_ == drawn_.size()) {
      draw_more();
    }
    return drawn_[used_++];
  }
  uint64_t below(uint64_t bound) {
    return static_cast<uint64_t>((static_cast<unsigned __int128>(bits()) * bound) >> 64);
  }

  // An integer of `width` bits. Uniform bits are nearly always huge, so most draws have fewer significant ones.
  Wide mixed_magnitude(int width, bool with_sign);

 private:
  void draw_more();

  std::mt19937_64 engine_;
  std::array<uint64_t, 64> drawn_{};
  size_t used_ = drawn_.size();
};

}  // namespace gauntlet
