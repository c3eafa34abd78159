#include "base/random.h"

#include "base/text.h"

namespace gauntlet {

Random::Random(uint64_t seed, std::string_view test, Scalar element)
    : engine_(fixed_hash(formatted("{}/{}/{}", seed, test, name_of(element)))) {}

Wide Random::mixed_magnitude(int width, bool with_sign) {
  const uint64_t shape = bits();
  const uint64_t value = bits();
  const int significant = 1 + static_cast<int>((shape >> 32) * width >> 32);
  switch (shape % 8) {
    case 0:
    case 1:
      return wrapped(value, width, with_sign);
    case 2:  // Close to the top bit: the ends of a signed range.
      return wrapped(power_of_two(width - 1) + wrapped(value, significant, true), width, with_sign);
    case 3:  // Trailing zeros.
      return wrapped(value << (significant - 1), width, with_sign);
    case 4:  // Close to all ones.
      return wrapped(~wrapped(value, significant, false), width, with_sign);
    default:
      return wrapped(value, significant, with_sign);
  }
}

}  // namespace gauntlet
