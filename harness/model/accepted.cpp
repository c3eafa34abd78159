#include "model/accepted.h"

#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet {

Accepted Accepted::only(uint64_t bits, Scalar scalar) {
  return Accepted({{lane_bits(bits, scalar), lane_bits(bits, scalar)}});
}

Accepted Accepted::all_but(uint64_t bits, Scalar scalar) {
  return Accepted({{0, lane_bits(bits, scalar) - 1}, {lane_bits(bits, scalar) + 1, UINT64_MAX}});
}

Accepted Accepted::nan(Scalar scalar) {
  const uint64_t sign = floating_bits(-0.0, scalar);
  const Bits positive{floating_bits(INFINITY, scalar) + 1, sign - 1};
  return Accepted({positive, {sign | positive.low, sign | positive.high}});
}

Accepted Accepted::integers(Wide low, Wide high, Scalar scalar) {
  Accepted set;
  for (const auto& [first, last] : {std::pair<Wide, Wide>{0, highest(scalar)}, {lowest(scalar), -1}}) {
    if (std::max(low, first) <= std::min(high, last)) {
      set.ranges_.push_back({lane_bits(std::max(low, first), scalar), lane_bits(std::min(high, last), scalar)});
    }
  }
  return set;
}

Accepted Accepted::reals(double low, double high, Scalar scalar) {
  Accepted set;
  const auto add_magnitudes = [&](double least, double most, uint64_t sign) {
    const Bits bits{least > 0 ? floating_bits(least, scalar, Rounding::up) : 0,
                    floating_bits(std::abs(most), scalar, Rounding::down)};
    if (most >= 0 && bits.low <= bits.high) {
      set.ranges_.push_back({sign | bits.low, sign | bits.high});
    }
  };
  add_magnitudes(low, high, 0);
  add_magnitudes(-high, -low, floating_bits(-0.0, scalar));
  return set;
}

bool Accepted::holds(uint64_t bits) const {
  return std::ranges::any_of(ranges_, [=](Bits range) { return range.low <= bits && bits <= range.high; });
}

std::string Accepted::text(Scalar scalar) const {
  if (*this == any() || *this == nonzero()) {
    return holds(0) ? "any value" : "any value but 0";
  }
  if (ranges_.size() == 2 && ranges_[0].low == 0 && ranges_[0].high + 2 == ranges_[1].low &&
      ranges_[1].high == UINT64_MAX) {
    return "any value but the poison";
  }
  std::vector<std::string> parts;
  bool has_nan = false;
  for (const auto [low, high] : ranges_) {
    if (is_floating(scalar) && std::isnan(floating_value(low, scalar))) {
      has_nan = true;
    } else {
      parts.push_back(decimal_text(low, scalar) + (low == high ? "" : " to " + decimal_text(high, scalar)));
    }
  }
  if (has_nan) {
    parts.emplace_back("any NaN");
  }
  return join(parts, ", or ");
}

Accepted& Accepted::operator|=(const Accepted& more) {
  if (ranges_.empty()) {
    return *this = more;
  }
  std::vector<Bits> all;
  std::ranges::merge(ranges_, more.ranges_, std::back_inserter(all));
  ranges_.clear();
  for (const Bits range : all) {
    if (!ranges_.empty() && range.low <= ranges_.back().high) {
      ranges_.back().high = std::max(ranges_.back().high, range.high);
    } else {
      ranges_.push_back(range);
    }
  }
  return *this;
}

}  // namespace gauntlet
