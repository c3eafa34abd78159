#include "families/atomic/family.h"

#include "families/atomic/expectations.h"
#include "families/atomic/sample.h"
#include "families/atomic/source.h"
#include "kit/floats.h"
#include "kit/kernel_builder.h"
#include "kit/sampling.h"

namespace gauntlet::atomic {
namespace {

constexpr uint32_t kCallCost = 3 * kExpressionCost;
constexpr uint32_t kMostCallsInKernel = 16;
constexpr size_t kLargestGroup = 1024;
constexpr size_t kMostBytesOfItem = 256;  // In one buffer.
constexpr uint64_t kItemsOfRound = 1 << 20;

bool is_race(const CaseSpec& spec) { return spec.situation.use == Use::balance && spec.reach() == Reach::device; }

// Cases that agree on this can share a kernel.
uint64_t key_among(std::string_view company, std::string_view variant, const CaseSpec& spec) {
  const uint64_t kind = (spec.space == Space::global ? 0 : 1) + (is_floating(spec.type) ? 2 : 0) +
                        (spec.situation.use == Use::balance ? 4 : 0) + (is_race(spec) ? 8 : 0);
  return spec.situation.has_barrier ? 0 : fixed_hash(variant, fixed_hash(company, kind + 1)) | 1;
}

// A row's cases stay together, so that a test is cheap to select. Those in other shapes and builds are too few for
// that, and hammers keep each other's launches long.
Fusing fusing_of(const CaseSpec& spec) {
  const Situation& situation = spec.situation;
  const bool stays_with_row = spec.has_usual_shape() && situation.use != Use::balance && situation.build.name.empty();
  const uint64_t of_shape = key_among(spec.shape.name, "", spec);
  return {.key = stays_with_row ? key_among(spec.row.name, spec.row.variant, spec) : of_shape,
          .wider_key = of_shape,
          .cost = kCallCost,
          .most_kernel_cost = kMostCallsInKernel * kCallCost,
          .is_race = is_race(spec)};
}

Launch launch_of(std::span<const CaseSpec> members, const KernelRequest& request, const Range& range, Round round,
                 size_t first_item) {
  Launch launch{.range = range, .first_item = static_cast<uint64_t>(round) * kItemsOfRound + first_item};
  for (size_t member = 0; member < members.size(); ++member) {
    const CaseSpec& spec = members[member];
    const FloatRules rules = is_floating(spec.type) ? float_rules(request.caps, spec.type) : FloatRules();
    const bool has_edge_arithmetic = rules.has_infinities && rules.rounding == Rounding::nearest_even;
    add_case(launch, spec, script_of(spec, {range, round, first_item, request.seed, has_edge_arithmetic}), member,
             fence_for(request.options));
  }
  launch.repeats = std::ranges::any_of(launch.expectations, &Expectation::is_racy) ? request.options.persistence : 1;
  return launch;
}

void drive(std::span<const CaseSpec> members, const KernelRequest& request, Launcher& launcher) {
  const EmitOptions& options = request.options;
  const DeviceFacts& device = request.caps.facts;
  // Floating cases share no kernel with integers. Their orders are told from bits, so the sign of a zero counts.
  if (const Scalar type = members.front().type;
      is_floating(type) && float_rules(request.caps, type).ignores_zero_signs) {
    for (size_t member = 0; member < members.size(); ++member) {
      launcher.skip(member, "needs signed zeros, which the build options give up");
    }
    return;
  }
  RangeLimits limits{device.max_group_extent,
                     std::min<size_t>({launcher.limits().max_group_size, device.max_group_size, kLargestGroup}),
                     request.caps.buffer_limit() / kMostBytesOfItem};
  const size_t items = fitted_range(members.front().shape, limits).items();
  limits.launch_items = std::min(limits.launch_items, options.most_in_launch);
  const Range range = fitted_range(members.front().shape, limits);
  for (const Round round : std::span(kRounds).first(options.is_brief ? 1 : kRounds.size())) {
    for (size_t first = 0; first < items; first += range.items()) {
      if (options.items.meets(static_cast<uint64_t>(round) * kItemsOfRound + first, range.items())) {
        launcher.run(launch_of(members, request, range, round, first));
      }
    }
  }
}

class AtomicFamily : public Family {
 public:
  explicit AtomicFamily(Rows rows) : rows_(std::move(rows)) {
    for (const Release release : releases_in(rows_, situations())) {
      for (const Row* row : entries_in(release, rows_)) {
        std::ranges::copy_if(cases_of(*row, release), std::back_inserter(entries_),
                             [&](const Entry& entry) { return entry.since() == release; });
      }
    }
  }

  size_t size() const override { return entries_.size(); }
  Outline outline(size_t index) const override { return {entries_[index].spec.row.name, entries_[index].level}; }

  Case describe(size_t index) const override {
    const auto& [spec, level] = entries_[index];
    const Situation& situation = spec.situation;
    return {.test = spec.row.name,
            .type = {spec.type},
            .variant = {.space = name_of(spec.space),
                        .row = spec.row.variant,
                        .form = spec.form.name,
                        .situation = situation.name,
                        .build = situation.build.name,
                        .shape = spec.has_usual_shape() ? "" : spec.shape.name,
                        .literals = situation.literal != nullptr ? Variant::Literals::some : Variant::Literals::none},
            .since = entries_[index].since(),
            .level = level,
            .rule = spec.row.rule,
            .needs = spec.needs(),
            .build = situation.build.build,
            .fusing = fusing_of(spec)};
  }

  Kernel emit(const KernelRequest& request) const override {
    std::vector<CaseSpec> members;
    std::ranges::transform(request.members, std::back_inserter(members),
                           [&](size_t index) { return entries_[index].spec; });
    for (CaseSpec& spec : members) {
      spec.group_lanes = request.options.most_in_launch <= kFewObjects ? lanes_for(kFewObjects) : spec.group_lanes;
    }
    return {kernel_source(members, request.name, fence_for(request.options)),
            [members, request](Launcher& launcher) { drive(members, request, launcher); }};
  }

 private:
  Rows rows_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> family_of(Rows rows) { return std::make_unique<AtomicFamily>(std::move(rows)); }

}  // namespace gauntlet::atomic
