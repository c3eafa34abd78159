#include "families/expr/real_sweep.h"

#include <bit>

#include "families/expr/real_results.h"

namespace gauntlet {
namespace {

// An estimate is far better than this part of a float's last place.
constexpr double kMargin = 1.0 / 64;
constexpr uint64_t kExponentBits = uint64_t{0x7ff} << 52;
constexpr uint64_t kInverseBinades = uint64_t{0x7fe} << 52;  // The sum of the bits of 2^n and 2^-n.

void decode(const Block<int64_t>& bits, int64_t key, Scalar scalar, Block<double>& values) {
  static const std::vector<float> halves = [] {
    std::vector<float> all(size_t{1} << 16);
    std::ranges::generate(all, [next = uint64_t{0}]() mutable { return floating_value(next++, Scalar::f16); });
    return all;
  }();
  const auto each = [&](auto value_of) {
    vectorised<Widest::bits512>([&] {
      for (size_t lane = 0; lane < kBlockLanes; ++lane) {
        values[lane] = value_of(bits[lane] ^ key);
      }
    });
  };
  if (scalar == Scalar::f16) {
    each([table = halves.data()](int64_t half) { return table[half & UINT16_MAX]; });
  } else if (scalar == Scalar::f32) {
    each([](int64_t single) { return std::bit_cast<float>(static_cast<uint32_t>(single)); });
  } else if (scalar == Scalar::f64) {
    each([](int64_t number) { return std::bit_cast<double>(number); });
  } else if (bits_of(scalar) < 64) {
    each([=](int64_t number) { return static_cast<double>(static_cast<int64_t>(wrapped(number, scalar))); });
  } else {
    // A long that a double cannot hold equals no estimate, unless it is where one saturates.
    each([=, most = static_cast<int64_t>(highest(scalar))](int64_t number) {
      const uint64_t size = is_signed(scalar) && number < 0 ? -static_cast<uint64_t>(number) : number;
      const double value = is_signed(scalar) ? static_cast<double>(number) : static_cast<double>(size);
      return size >> 53 == 0 || size % 2048 == 0 || number == most ? value : NAN;
    });
  }
}

// The library is slow for huge angles, which are two floats in five. Those are whole numbers, and this takes their
// whole turns off. It leaves those that it cannot do to 40 bits.
void reduce_angles(Block<double>& angles) {
  using Turns = unsigned __int128;
  constexpr int kLeastExponent = 22;
  constexpr int kDigits = 23;
  // What a unit in the last place adds, for each exponent.
  static const auto steps = [] {
    std::array<Turns, 128> all{};
    for (int exponent = kLeastExponent; exponent < std::ssize(all); ++exponent) {
      const Real unit = std::ldexp(1, exponent - kDigits);
      const Real turns = Real::of(mpfr_atan2pi, Real::of(mpfr_sin, unit), Real::of(mpfr_cos, unit)) / 2.0;
      const Real high = whole_number(ldexp(turns, 63), Rounding::down);
      const Real low = whole_number(ldexp(ldexp(turns, 63) - high, 63), Rounding::down);
      all[exponent] = (Turns{high.bits(Scalar::i64)} << 65) + (Turns{low.bits(Scalar::i64)} << 2);
    }
    return all;
  }();
  static const double radians = static_cast<double>(ldexp(pi(), -63));
  for (double& angle : angles) {
    const auto bits = std::bit_cast<uint64_t>(angle);
    const uint64_t exponent = ((bits & kExponentBits) >> 52) - 1023;
    const uint64_t significand = (bits >> (52 - kDigits) & low_mask(kDigits)) | uint64_t{1} << kDigits;
    const auto turns = static_cast<int64_t>(steps[exponent % steps.size()] * significand >> 64);
    const bool is_far_from_axes = (static_cast<uint64_t>(turns) * 4 + (uint64_t{1} << 48)) >> 49 != 0;
    const uint64_t reduced = std::bit_cast<uint64_t>(static_cast<double>(turns) * radians) ^ (bits >> 63 << 63);
    const uint64_t mask = -static_cast<uint64_t>((exponent < steps.size()) & is_far_from_axes);  // No branch.
    angle = std::bit_cast<double>((reduced & mask) | (bits & ~mask));
  }
}

// With no branch, so that a loop still vectorises.
bool all_hold(auto... conditions) { return (static_cast<int>(conditions) & ...) != 0; }
bool any_holds(auto... conditions) { return (static_cast<int>(conditions) | ...) != 0; }

double between(double value, double least, double most) {
  const double raised = value > least ? value : least;
  return raised < most ? raised : most;
}

// What takes the place of a value past the largest one.
double overflowed(double value, double most, double above, double below) {
  return value > most ? above : value < -most ? below : value;
}

class Screen {
 public:
  Screen(const Overload& overload, const FloatEnvironment& environment)
      : overload_(overload),
        function_(overload.operation->real),
        result_(overload.result.element),
        bound_(function_.ulps_in(result_, 1, environment.of(result_))) {}

  UlpError operator()(Tuples<int64_t>& tuples) const {
    if (!function_.exact.can_estimate()) {
      tuples.is_outside.fill(1);
      return {};
    }
    Block<double> a;
    Block<double> second;
    Block<double> actual;
    decode(tuples.operands[0], tuples.keys[0], overload_.operands[0].element, a);
    if (overload_.arity > 1) {
      decode(tuples.operands[1], tuples.keys[1], overload_.operands[1].element, second);
    }
    const Block<double>& b = overload_.arity > 1 ? second : a;
    decode(tuples.results, 0, result_, actual);
    Block<double> estimates = a;
    if (overload_.values[0]->kind == Values::angle) {
      reduce_angles(estimates);
    }
    function_.exact.estimate(estimates, b, {0, 0, overload_.type.element, overload_.result.is_vector() ? -1.0 : 1.0});
    double worst = 0;
    if (!is_floating(result_)) {
      std::ranges::transform(actual, estimates, tuples.is_outside.begin(), std::not_equal_to());
    } else {
      worst = compare(a, overload_.arity == 1 ? a : b, estimates, actual, tuples.is_outside);
    }
    for (size_t lane = 0; function_.is_defined && lane < kBlockLanes; ++lane) {
      tuples.is_outside[lane] = tuples.is_outside[lane] != 0 && function_.is_defined(a[lane], b[lane], 0) ? 1 : 0;
    }
    return {worst, bound_};
  }

 private:
  // A lane is clear if it is the rounded estimate, or well within the bound of one that is not prescribed.
  double compare(const Block<double>& a, const Block<double>& b, const Block<double>& estimates,
                 const Block<double>& actual, Block<int64_t>& is_unclear) const {
    const double least = smallest_normal(result_);
    const double most = largest_finite(result_);
    const double scale = std::ldexp(1, -info(result_).fraction_bits);
    const double units = 1 / scale;  // In a binade.
    const double limit = bound_ - kMargin;
    int64_t worst = 0;
    const auto with = [&](auto round, double above, double below) {
      vectorised<Widest::bits512>([&, least, most, scale, units, limit, above, below] {
        int64_t largest = 0;  // As bits, which vectorise.
        for (size_t lane = 0; lane < kBlockLanes; ++lane) {
          const double estimate = estimates[lane];
          const double size = std::abs(estimate) * (1 - 0x1p-40);  // At a power of two, the unit is the smaller.
          const uint64_t binade = std::bit_cast<uint64_t>(between(size, least, most)) & kExponentBits;
          const double inverse = std::bit_cast<double>(kInverseBinades - binade);  // Dividing is slow.
          const double steps = round(estimate * inverse * units) * scale * std::bit_cast<double>(binade);
          const double limited = overflowed(steps, most, above, below);
          const double rounded = size == INFINITY ? estimate : limited;
          const double error = std::abs(actual[lane] - estimate) * inverse * units;
          const double product = std::abs(a[lane] * b[lane]);
          const bool is_near = all_hold(error <= limit, estimate != 0, product > 0, product < INFINITY, a[lane] != 1);
          const bool is_same = std::bit_cast<int64_t>(actual[lane]) == std::bit_cast<int64_t>(rounded);
          is_unclear[lane] = static_cast<int64_t>(
              !any_holds(is_near, is_same, all_hold(std::isnan(estimate), std::isnan(actual[lane]))));
          const auto counted = std::bit_cast<int64_t>(is_near ? error : 0.0);
          largest = counted > largest ? counted : largest;
        }
        worst = largest;
      });
    };
    switch (function_.rounding.value_or(Rounding::nearest_even)) {
      case Rounding::nearest_even:
        with([](double steps) { return std::nearbyint(steps); }, INFINITY, -INFINITY);
        break;
      case Rounding::toward_zero:
        with([](double steps) { return std::trunc(steps); }, most, -most);
        break;
      case Rounding::up:
        with([](double steps) { return std::ceil(steps); }, INFINITY, -most);
        break;
      case Rounding::down:
        with([](double steps) { return std::floor(steps); }, most, -INFINITY);
    }
    return std::bit_cast<double>(worst);
  }

  const Overload& overload_;
  const RealFunction& function_;
  Scalar result_;
  double bound_;
};

}  // namespace

bool can_sweep_reals(const Overload& overload) {
  const Operation& row = *overload.operation;
  int bits = 0;
  for (const Type operand : std::span(overload.operands).first(overload.arity)) {
    bits += bits_of(operand.element);
  }
  // Beyond its domain, a conversion is only implementation-defined.
  const bool may_take_all = !row.real.is_defined || !is_floating(overload.result.element);
  return overload.per_lane == overload.all_operands() && !row.mixes_lanes && overload.type.width != 3 && may_take_all &&
         row.pointer_space.empty() && bits <= (row.real.exact.can_estimate() ? 32 : 16);
}

void add_real_references(Sweep& sweep, const Overload& overload, const FloatEnvironment& environment) {
  sweep.judge = [&overload, environment](std::span<const uint64_t> operands, int index) {
    static constexpr Item kNoItem{};
    const auto at = [&](size_t operand) {
      return operand < overload.arity ? wrapped(operands[operand], overload.operands[operand].element) : 0;
    };
    const Lane lane{at(0), at(1), 0, 0, index, overload.type, overload.result, kNoItem};
    if (evaluate(*overload.operation, lane).domain != Domain::defined) {
      return Sweep::Judgement{0, Accepted::any()};
    }
    RealResult result = real_result(overload, lane, nullptr, environment);
    const bool is_single = result.accepted == Accepted::only(result.expected, overload.result.element);
    return Sweep::Judgement{result.expected, is_single ? Accepted() : std::move(result.accepted),
                            std::move(result.doubtful), result.gauge};
  };
  sweep.evaluate = std::function([judge = sweep.judge](Tuples<int64_t>& tuples) {
    for (size_t lane = 0; lane < kBlockLanes; ++lane) {
      const std::array<uint64_t, 2> operands{static_cast<uint64_t>(tuples.operand(0, lane)),
                                             static_cast<uint64_t>(tuples.operand(1, lane))};
      tuples.results[lane] = static_cast<int64_t>(judge(operands, 0).bits);
    }
  });
  sweep.screen = Screen(overload, environment);
}

}  // namespace gauntlet
