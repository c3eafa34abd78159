#include "families/expr/real_values.h"

#include <cmath>
#include <set>

#include "kit/numbers.h"

namespace gauntlet {
namespace {

using Numbers = std::vector<double>;

// So many of the common edges come before those of a kind, since only the first of all become literals.
constexpr size_t kLeadingEdges = 11;
constexpr std::array kFloatingScalars{Scalar::f32, Scalar::f16, Scalar::f64};

double unit_of_one(Scalar scalar) { return std::ldexp(1, -info(scalar).fraction_bits); }
double fraction_from(Random& random) { return std::ldexp(static_cast<double>(random.bits() >> 11), -53); }
double sign_from(Random& random) { return random.below(2) == 0 ? 1 : -1; }

// With all of its digits, and an exponent from `least` to `most`.
double magnitude_from(Random& random, int least, int most) {
  const double significand = 1 + fraction_from(random);
  return std::ldexp(significand, least + static_cast<int>(random.below(most - least + 1)));
}

Numbers common_edges(Scalar scalar) {
  const double unit = unit_of_one(scalar);
  const double largest = largest_finite(scalar);
  const double normal = smallest_normal(scalar);
  const double smallest = normal * unit;
  // clang-format off
  return {0.0, -0.0, 1, INFINITY, NAN, -1, largest, 0.5, -INFINITY, 2, smallest,
          -1.5, 3, normal, -largest, 1 + unit, smallest - normal, -2.5, 1 - unit / 2, -3,
          -0.5, 1.5, 2.5, -2, -smallest, unit / 2, 2 / unit, 1 / unit - 0.5, 1 / unit + 1, 1 - 2 / unit,
          0.5 - unit / 4, 0.25, -0.25, 0.75, 4, 10, 100, -100, 0.1, 1.0 / 3, -7, 0.001, -normal, 2 * normal,
          largest / 2, -1 - unit, unit / 2 - 1, -unit / 4,
          std::ldexp(1, highest_exponent(scalar) / 2 + 1), std::ldexp(3, lowest_exponent(scalar) / 2 - 2)};
  // clang-format on
}

double quarter_turns(double count) { return static_cast<double>(pi() * (count / 2)); }

Numbers hard_angles(Scalar scalar) {
  // The float and the double that lie closest to a multiple of a quarter turn.
  Numbers places{quarter_turns(1), std::ldexp(16367173, 72), quarter_turns(2), std::ldexp(6381956970095103, 797),
                 -100000};
  for (const double count : {-1.0, 3.0, -4.0, 0.5, 1.5, 29.0, 113.0, 226.0, 452.0, 33215.0, 66317.0}) {
    places.push_back(quarter_turns(count));
  }
  for (int exponent = 4; exponent <= highest_exponent(scalar); exponent += exponent / 4) {
    places.push_back(quarter_turns(std::ldexp(1, exponent)));
  }
  return places;
}

// Where powers of e, 2 and 10 overflow, become denormal and vanish, and where sinh and cosh overflow.
Numbers hard_exponents(Scalar scalar) {
  const int lowest = lowest_exponent(scalar);
  Numbers places;
  for (const int exponent : {highest_exponent(scalar) + 1, lowest, lowest - info(scalar).fraction_bits - 1,
                             highest_exponent(scalar) + 2, -highest_exponent(scalar) - 2}) {
    for (const auto logarithm : {mpfr_log, mpfr_log2, mpfr_log10}) {
      places.push_back(static_cast<double>(Real::of(logarithm, ldexp(Real(1.0), exponent))));
    }
  }
  return places;
}

// Around the ends of each integer type, and ties of the narrower floating types.
Numbers hard_to_round(Scalar scalar) {
  Numbers places{-0.5, 2.5, -1.5, 0.5 - unit_of_one(scalar) / 4};
  for (const Scalar narrow : {Scalar::f32, Scalar::f16}) {
    const double unit = unit_of_one(narrow);
    const double smallest = smallest_normal(narrow) * unit;
    if (bits_of(narrow) < bits_of(scalar)) {
      places.insert(places.end(), {1 + unit / 2 + unit_of_one(scalar), -1 - 1.5 * unit, smallest / 2, -1.5 * smallest,
                                   largest_finite(narrow) + std::ldexp(unit, highest_exponent(narrow) - 1)});
    }
  }
  for (const double beside : {0.0, -1.0, -0.5, 0.5, 1.0}) {
    for (const int bits : {31, 63, 32, 64, 7, 8, 15, 16}) {
      places.insert(places.end(), {std::ldexp(1, bits) + beside, beside - std::ldexp(1, bits)});
    }
  }
  return places;
}

Numbers hard_places(Values kind, Scalar scalar) {
  switch (kind) {
    case Values::angle:
      return hard_angles(scalar);
    case Values::exponent:
      return hard_exponents(scalar);
    case Values::rounded:
      return hard_to_round(scalar);
    case Values::near_one:
      return {0.75, 1 + unit_of_one(scalar), unit_of_one(scalar) / 2 - 1,
              -0.5, 0.70710678118654757,     1.4142135623730951};
    default:
      return {};
  }
}

double random_hard(Values kind, Scalar scalar, Random& random) {
  const int digits = info(scalar).fraction_bits;
  const double sign = sign_from(random);
  switch (kind) {
    case Values::angle:
      return sign * quarter_turns(static_cast<double>(random.mixed_magnitude(digits, false)));
    case Values::exponent: {
      const int range = (highest_exponent(scalar) + digits + 2) >> random.below(6);
      return sign * fraction_from(random) * range;
    }
    case Values::near_one: {
      const double distance = magnitude_from(random, -digits, -1);
      return sign + sign_from(random) * distance;
    }
    case Values::rounded:
      if (const Scalar narrow = kFloatingScalars[random.below(3)]; bits_of(narrow) < bits_of(scalar)) {
        const double below = real_value(random_floating(random, narrow), narrow);
        return std::isfinite(below) ? below + std::copysign(unit_in_last_place(below, narrow) / 2, below) : sign;
      }
      [[fallthrough]];
    default:
      return sign * static_cast<double>(random.mixed_magnitude(random.below(2) == 0 ? 8 : digits + 2, false)) / 2;
  }
}

// Its neighbour if that is a number.
Wide stepped(Wide number, int steps, Scalar scalar) {
  const Wide moved = wrapped(number + steps, scalar);
  return std::isnan(real_value(moved, scalar)) || std::isnan(real_value(number, scalar)) ? number : moved;
}

}  // namespace

std::vector<Wide> real_edges(Values kind, Scalar scalar) {
  if (kind == Values::real) {
    return floating_edges(scalar);
  }
  Numbers places = kind == Values::exact      ? Numbers{1, -1, 2, 0, 3, 0.5, -2, -0.0, -1.5, 2.5, 4, 7, -8, 0.25}
                   : kind == Values::fraction ? Numbers{0, 1, 0.5, 0.25, 0.1, 1 - unit_of_one(scalar) / 2, 0.001}
                   : kind == Values::tame     ? Numbers{0, 1, -1, 200, 0.5, -256, 3, -0.0, 0.1, -2.5, 100, 0.001}
                                              : common_edges(scalar);
  const Numbers hard = hard_places(kind, scalar);
  places.insert(places.begin() + std::min(kLeadingEdges, places.size()), hard.begin(), hard.end());
  std::vector<Wide> edges;
  std::set<Wide> seen;
  const auto add = [&](Wide edge) { edges.insert(edges.end(), seen.insert(edge).second ? 1 : 0, edge); };
  std::ranges::for_each(places, [&](double place) { add(from_real(place, scalar)); });
  for (const double place : hard) {
    add(stepped(from_real(place, scalar), -1, scalar));
    add(stepped(from_real(place, scalar), 1, scalar));
  }
  return edges;
}

Wide random_real(Values kind, Scalar scalar, Random& random) {
  if (kind == Values::real) {
    return random_floating(random, scalar);
  }
  if (kind == Values::fraction) {
    return from_real(fraction_from(random), scalar);
  }
  const double sign = sign_from(random);
  if (kind == Values::exact) {
    const auto whole = static_cast<double>(random.below(scalar == Scalar::f16 ? 8 : 64));
    return from_real(sign * whole / (random.below(4) == 0 ? 2 : 1), scalar);
  }
  const uint64_t choice = kind == Values::tame ? 0 : random.below(8);
  if (choice < 2) {
    return from_real(sign * magnitude_from(random, -6, 6), scalar);
  }
  if (choice < (kind == Values::any ? 7 : 5)) {
    return random_floating(random, scalar);
  }
  const Wide place = from_real(random_hard(kind, scalar, random), scalar);
  return stepped(place, random.below(2) == 0 ? 0 : static_cast<int>(random.below(5)) - 2, scalar);
}

std::vector<Wide> rounded_integers(int bits, bool with_sign) {
  const Wide least = with_sign ? -power_of_two(bits - 1) : 0;
  const Wide most = least + low_mask(bits);
  std::vector<Wide> places{least + 1, most, least, 0, most - 1, -1, 1};
  for (const int beside : {0, 1, -1}) {
    for (const Scalar scalar : kFloatingScalars) {
      const int digits = info(scalar).fraction_bits + 1;
      for (const int top : {std::min(bits - 2, highest_exponent(scalar)), digits, bits - 1}) {
        if (top >= digits && top < bits) {
          const Wide tie = power_of_two(top) + power_of_two(top - digits);
          places.insert(places.end(), {tie + beside, -tie - 2 * power_of_two(top - digits) + beside});
        }
      }
    }
  }
  places.insert(places.end(), {65504, 65519, 65520, -65520, 65536});
  return places;
}

Wide random_rounded_integer(int bits, bool with_sign, Random& random) {
  const Wide drawn = random.mixed_magnitude(bits, with_sign);
  const int length = std::bit_width(static_cast<uint64_t>(drawn < 0 ? -drawn : drawn));
  const int lost = length - info(kFloatingScalars[random.below(3)]).fraction_bits - 1;
  if (lost <= 0 || random.below(3) == 0) {
    return drawn;
  }
  return wrapped(((drawn & ~low_mask(lost)) | power_of_two(lost - 1)) + random.below(3) - 1, bits, with_sign);
}

}  // namespace gauntlet
