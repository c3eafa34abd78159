#include "base/random.h"

#include "base/text.h"
#include "base/vectorised.h"

namespace gauntlet {

Random::Random(uint64_t seed, std::string_view test, Scalar element)
    : engine_(fixed_hash(formatted("{}/{}/{}", seed, test, name_of(element)))) {}

// The engine is several times as fast with wide vectors.
void Random::draw_more() {
  vectorised([&] { std::ranges::generate(drawn_, std::ref(engine_)); });
  used_ = 0;
}

Wide Random::mixed_magnitude(int width, bool with_sign) {
  const uint64_t value = bits();
  const auto shape = static_cast<uint32_t>((width <= 32 ? value : bits()) >> 32);
  const int spare = 63 - static_cast<int>(uint64_t{shape} * width >> 32);
  const uint64_t small = value << spare >> spare;
  const auto small_with_sign = static_cast<uint64_t>(static_cast<int64_t>(value << spare) >> spare);
  const uint64_t usual = with_sign ? small_with_sign : small;
  const uint64_t near_top_bit = (uint64_t{1} << (width - 1)) + small_with_sign;  // The ends of a signed range.
  const uint64_t trailing_zeros = value << (63 - spare);
  // A table, since the processor could not predict a branch.
  const std::array shapes{value, value, near_top_bit, trailing_zeros, ~small, usual, usual, usual};
  return wrapped(shapes[shape % shapes.size()], width, with_sign);
}

}  // namespace gauntlet
