#include "families/atomic/c_text.h"

#include "base/text.h"

namespace gauntlet::atomic {

std::string c_list(std::span<const uint64_t> bits) {
  std::vector<std::string> entries;
  std::ranges::transform(bits, std::back_inserter(entries), [](uint64_t value) {
    return value < 10000 ? std::to_string(value) : formatted("{:#x}", value);
  });
  return wrapped_list(entries, "      ");
}

Substitutions c_types(Scalar type, const std::string& judge) {
  const std::string whole = formatted("{}int{}_t", is_signed(type) ? "" : "u", bits_of(type));
  return {{"NAME", judge},
          {"T", type == Scalar::f16 ? "_Float16"
                : is_floating(type) ? Type{type}.name()
                                    : whole},
          {"U", formatted("uint{}_t", bits_of(type))}};
}

}  // namespace gauntlet::atomic
