#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gauntlet {

// Loops over this many lanes stay in the first-level cache, and have a length that the compiler knows.
inline constexpr size_t kBlockLanes = 512;

template <typename Number>
using Block = std::array<Number, kBlockLanes>;

#ifdef __x86_64__
template <typename Loop>
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const Loop& loop) {
  loop();
}

template <typename Loop>
[[gnu::target("avx512f,avx512dq,avx512vl,avx512bw"), gnu::flatten]] void with_avx512(const Loop& loop) {
  loop();
}
#endif

// Each further instruction set adds to the time of a build, so only the loops over doubles, which gain most, take 512.
enum class Widest : uint8_t { bits256, bits512 };

// Runs a loop as compiled for the widest vectors that this processor has, so that the binary stays portable.
template <Widest kWidest = Widest::bits256, typename Loop>
void vectorised(const Loop& loop) {
#ifdef __x86_64__
  if constexpr (kWidest == Widest::bits512) {
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw")) {
      return with_avx512(loop);
    }
  }
  if (__builtin_cpu_supports("avx2")) {
    return with_avx2(loop);
  }
#endif
  loop();
}

}  // namespace gauntlet
