#include "base/types.h"

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet {

std::string decimal_text(uint64_t bits, Scalar scalar) {
  return is_floating(scalar) ? formatted("{}", floating_value(bits, scalar)) : formatted("{}", wrapped(bits, scalar));
}

std::string hex_text(uint64_t bits, Scalar scalar) {
  return formatted("0x{:0{}x}", lane_bits(bits, scalar), bits_of(scalar) / 4);
}

}  // namespace gauntlet
