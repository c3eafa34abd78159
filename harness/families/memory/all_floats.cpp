#include "families/memory/all_floats.h"

#include "base/text.h"
#include "kit/floats.h"
#include "kit/sweep.h"

namespace gauntlet::memory {

namespace {

// floating_bits() in integers and without branches, so that it vectorises.
void round_to_halves(Tuples<int32_t>& tuples, Rounding rounding) {
  constexpr int32_t kInfinity = 0x7f800000;
  const int32_t nearest = rounding == Rounding::nearest_even ? -1 : 0;
  const int32_t up = rounding == Rounding::up ? -1 : 0;
  const int32_t down = rounding == Rounding::down ? -1 : 0;
  for (size_t lane = 0; lane < kBlockLanes; ++lane) {
    const int32_t bits = tuples.operand(0, lane);
    const int32_t magnitude = bits & INT32_MAX;
    // Below 2^-14 halves are denormal, and each step down drops one more bit.
    const int32_t exponent = std::min(std::max(magnitude >> 23, 1), 113);
    const int32_t kept = std::min(magnitude, kInfinity) - ((exponent - 1) << 23);
    const int32_t dropped = std::min(126 - exponent, 25);
    const int32_t rest = (1 << dropped) - 1;
    const int32_t outward = bits < 0 ? down : up;
    const int32_t bias = (((rest >> 1) + (kept >> dropped & 1)) & nearest) | (rest & outward);
    const int32_t finite = std::min((kept + bias) >> dropped, 0x7bff - (nearest | outward));
    const int32_t special = magnitude == kInfinity ? 0x7c00 : 0x7e00;
    tuples.results[lane] = (bits >> 16 & 0x8000) | (magnitude < kInfinity ? finite : special);
  }
}

class AllFloatsFamily : public Family {
 public:
  AllFloatsFamily() {
    for (const RoundingMode& mode : kRoundingModes) {
      for (const int width : kWidths) {
        const Type type{Scalar::f32, width};
        entries_.push_back({formatted("vstore_half{}{}", type.width_suffix(), mode.suffix()), type, mode.rounding});
      }
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    return {.test = entries_[index].test,
            .type = {Scalar::f32},
            .variant = {.space = "global", .row = "all_floats"},
            .level = Level::exhaustive,
            .rule = {"vector-data-load-and-store-functions",
                     "Each lane is rounded once to half, in the named mode or else to nearest even."},
            .needs = {{Feature::byte_stores}, entries_[index].type.language()},
            .fusing = kSweepFusing};
  }

  Kernel emit(const KernelRequest& request) const override {
    const Entry& entry = entries_[request.members.front()];
    const FloatRules rules = float_rules(request.caps, Scalar::f32);
    const Rounding rounding = entry.rounding.value_or(rules.rounding);
    const std::string call = formatted("{}(a, 0, (global half*)result)", entry.test);
    const auto judge = [=](std::span<const uint64_t> operands, int /*lane*/) {
      return Sweep::Judgement{floating_bits(floating_value(operands[0], Scalar::f32), Scalar::f16, rounding),
                              other_half_conversions(operands[0], Scalar::f32, Scalar::f16, rules)};
    };
    return emit_sweep(
        {.operands = {entry.type},
         .result = entry.type.with(Scalar::f16),
         .statements = call + ';',
         .expression = call,
         .evaluate = [=](Tuples<int32_t>& tuples) { vectorised([&] { round_to_halves(tuples, rounding); }); },
         .judge = judge},
        request);
  }

 private:
  struct Entry {
    std::string test;
    Type type;
    std::optional<Rounding> rounding;
  };

  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> all_floats_family() { return std::make_unique<AllFloatsFamily>(); }

}  // namespace gauntlet::memory
