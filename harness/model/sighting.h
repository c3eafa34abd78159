#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gauntlet {

// How often a litmus test ended in one way.
struct Sighting {
  enum class Kind : uint8_t {
    in_turn,      // Its work-items could have run one after the other.
    interleaved,  // Their steps overlapped.
    reordered,    // No interleaving gives it, and the memory model allows it.
    forbidden,
  };
  static constexpr std::array<std::string_view, 4> kKindNames{"in turn", "interleaved", "reordered", "forbidden"};

  std::string outcome;  // Such as "r0=1 r1=0".
  Kind kind = Kind::in_turn;
  uint64_t count = 0;

  std::string_view kind_name() const { return kKindNames[static_cast<size_t>(kind)]; }
};

}  // namespace gauntlet
