#include <numeric>

#include "base/text.h"
#include "test_math/rows.h"

// The geometric functions.
namespace gauntlet::math {
namespace {

constexpr Rule kProductRule{"geometric-functions",
                            "dot and cross are within a few epsilons of the square of their largest operand."};
constexpr Rule kLengthRule{
    "geometric-functions",
    "Lengths and directions are within their bounds, without overflow or great loss to underflow "
    "on the way. The fast_ forms may have both."};

constexpr const char* kFloatTolerance =
    "a double is only as close as a float; the table says FLT_EPSILON here, and likely means DBL_EPSILON";
constexpr const char* kLostLane =
    "a lane that is tiny beside the others is lost; the text forbids only \"extraordinary\" loss";

const Widths kGeometricWidths{1, 2, 3, 4};

using Vector = std::vector<Real>;

Vector vector_of(const Reals& x, size_t operand) {
  Vector lanes;
  for (int lane = 0; lane < x.lane.type.width; ++lane) {
    lanes.push_back(x.at(operand, lane));
  }
  return lanes;
}

Vector difference_of(const Reals& x) {
  Vector lanes = vector_of(x, 0);
  std::ranges::transform(lanes, vector_of(x, 1), lanes.begin(), std::minus());
  return lanes;
}

Real dot_product(const Vector& left, const Vector& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), Real());
}

// NaN if there is one.
Real largest_in(const Vector& lanes, Real largest = {}) {
  for (const Real& lane : lanes) {
    largest = isnan(lane) || abs(lane) > largest ? abs(lane) : largest;
  }
  return largest;
}

// Whether a square and its neighbours' sum keep all their digits.
bool is_moderate(const Real& square, Scalar scalar) {
  return square < largest_finite(scalar) / 8 && square > ldexp(Real(smallest_normal(scalar)), scalar == f16 ? 11 : 30);
}

Real within_epsilons(const Reals& x, const Real& largest, int count, const Real& exact) {
  const Real square = largest * largest;
  if (!is_moderate(square, x.element)) {
    return x.open(exact);
  }
  const Scalar measure = x.element == f64 && x.chooses_doubtfully(kFloatTolerance) ? f32 : x.element;
  return x.rules.is_embedded ? x.unbounded(exact)
                             : x.within(ldexp(square * count, -info(measure).fraction_bits), exact);
}

Real dot(const Reals& x) {
  const Vector left = vector_of(x, 0);
  const Vector right = vector_of(x, 1);
  return within_epsilons(x, largest_in(left, largest_in(right)), 2 * x.lane.type.width - 1, dot_product(left, right));
}

Real cross(const Reals& x) {
  const Vector left = vector_of(x, 0);
  const Vector right = vector_of(x, 1);
  const int next = (x.lane.index + 1) % 3;
  const int last = (x.lane.index + 2) % 3;
  return x.lane.index == 3 ? Real()
                           : within_epsilons(x, largest_in(left, largest_in(right)), 3,
                                             left[next] * right[last] - left[last] * right[next]);
}

// Nothing is prescribed for infinities and NaN. A difference that is denormal may be flushed.
Real length_of(const Reals& x, const Vector& lanes, bool is_fast) {
  const Real square = dot_product(lanes, lanes);
  const bool may_be_flushed =
      x.rules.may_flush && square != 0.0 &&
      largest_in(lanes) < ldexp(Real(smallest_normal(x.element)), info(x.element).fraction_bits / 2 + 2);
  const bool is_open =
      !isfinite(square) || may_be_flushed || ((is_fast || x.rules.is_unsafe) && !is_moderate(square, x.element));
  return is_open ? x.open(sqrt(square)) : sqrt(square);
}

Real direction_of(const Reals& x, bool is_fast) {
  Vector lanes = vector_of(x, 0);
  const Real largest = largest_in(lanes);
  if (isinf(largest)) {
    std::ranges::transform(lanes, lanes.begin(),
                           [](const Real& lane) { return copysign(Real(isinf(lane) ? 1 : 0), lane); });
  }
  const Real own = lanes[x.lane.index];
  const Real exact = largest == 0.0 ? own : own / sqrt(dot_product(lanes, lanes));
  if ((is_fast || x.rules.is_unsafe) && largest != 0.0 &&
      !(is_moderate(largest * largest, x.element) && is_moderate(own * own, x.element))) {
    return x.open(exact);
  }
  const bool is_tiny = own != 0.0 && exact * exact < smallest_normal(x.element);
  return is_tiny && x.chooses_doubtfully(kLostLane) ? x.within(abs(exact) * 2.0, exact) : exact;
}

Operation geometric(const char* name, const Signature& signature, const Formula& exact, Ulps ulps = {}) {
  const bool is_product = ulps.of_float == 0;
  ulps.embedded_half = ulps.embedded_float = is_product ? 0 : kUnbounded;
  return {.name = name,
          .rule = is_product ? kProductRule : kLengthRule,
          .source = formatted("{}({})", name, signature.operands.size() == 1 ? "a" : "a, b"),
          .types = std::string_view(name).starts_with("fast_") ? Scalars{f32} : kFloats,
          .widths = std::string_view(name) == "cross" ? Widths{3, 4} : kGeometricWidths,
          .signature = signature,
          .weight = 2,
          .mixes_lanes = true,
          .real = {.exact = exact, .ulps = ulps, .has_unsigned_zero = true}};
}

}  // namespace

Operations geometric_rows() {
  const Signature of_one{element_of, {same}};
  const Signature of_two{element_of, {same, same}};
  return {
      geometric("dot", of_two, dot),
      geometric("cross", kTwo, cross),
      geometric("length", of_one, [](const Reals& x) { return length_of(x, vector_of(x, 0), false); },
                {.of_float = 2.75, .of_half = 0.25, .of_double = 5.5, .per_lane = {0.5, 0.5, 1}}),
      geometric("distance", of_two, [](const Reals& x) { return length_of(x, difference_of(x), false); },
                {.of_float = 2.5, .of_half = 0, .of_double = 5.5, .per_lane = {2, 2, 2}}),
      geometric("normalize", kOne, [](const Reals& x) { return direction_of(x, false); },
                {.of_float = 2, .of_half = 1, .of_double = 4.5, .per_lane = {1, 1, 1}}),
      geometric("fast_length", of_one, [](const Reals& x) { return length_of(x, vector_of(x, 0), true); },
                {.of_float = 8191.5, .per_lane = {1}}),
      geometric("fast_distance", of_two, [](const Reals& x) { return length_of(x, difference_of(x), true); },
                {.of_float = 8191.5, .per_lane = {2}}),
      geometric("fast_normalize", kOne, [](const Reals& x) { return direction_of(x, true); },
                {.of_float = 8192, .per_lane = {1}}),
  };
}

}  // namespace gauntlet::math
