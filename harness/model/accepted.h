#pragma once

#include <string>
#include <vector>

#include "base/types.h"

namespace gauntlet {

// A set of values of one scalar type, as closed ranges of their bits.
class Accepted {
 public:
  struct Bits {
    uint64_t low;
    uint64_t high;

    auto operator<=>(const Bits&) const = default;
  };

  Accepted() = default;  // Nothing.

  static Accepted any() { return Accepted({{0, UINT64_MAX}}); }
  static Accepted nonzero() { return Accepted({{1, UINT64_MAX}}); }
  static Accepted only(uint64_t bits, Scalar scalar);
  static Accepted all_but(uint64_t bits, Scalar scalar);
  static Accepted nan(Scalar scalar);
  // Those of the type's values that lie between two numbers. Zero is there with both signs or not at all.
  static Accepted integers(Wide low, Wide high, Scalar scalar);
  static Accepted reals(double low, double high, Scalar scalar);

  bool holds(uint64_t bits) const;
  const std::vector<Bits>& ranges() const { return ranges_; }
  // Such as "1.5 to 1.75, or any NaN".
  std::string text(Scalar scalar) const;

  Accepted& operator|=(const Accepted& more);
  bool operator==(const Accepted&) const = default;

 private:
  explicit Accepted(std::vector<Bits> ranges) : ranges_(std::move(ranges)) {}

  std::vector<Bits> ranges_;  // Ascending and apart. Only the sets of nearly all values have one that holds both signs.
};

}  // namespace gauntlet
