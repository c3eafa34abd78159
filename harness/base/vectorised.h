#pragma once

#include <array>
#include <cstddef>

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
#endif

// Runs a loop as compiled for the widest vectors that this processor has, so that the binary stays portable.
template <typename Loop>
void vectorised(const Loop& loop) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    return with_avx2(loop);
  }
#endif
  loop();
}

}  // namespace gauntlet
