#include "families/memory/family.h"

#include <map>

#include "base/random.h"
#include "families/memory/emit.h"
#include "kit/builds.h"
#include "kit/sampling.h"

namespace gauntlet::memory {
namespace {

constexpr size_t kMostConstantArguments = 4;  // What every device takes.
// Faults around private arrays can depend on a case's neighbours, so those do not change as expressions are tuned.
constexpr uint32_t kMostKernelCost = 96 * kExpressionCost;

struct BuildRow : NamedBuild {
  size_t rarity;  // How much thinner than the row's own its sample is.
};

// With the generic address space, a compiler has other overloads of the built-ins than it has for OpenCL C 1.2.
constexpr auto kBuilds = std::to_array<BuildRow>({
    {{}, 1},
    {kOptDisable, 17},
    {kLanguage12, 19},
});

struct Entry {
  const Row* row;
  Subject subject;
  const BuildRow* build;
  Level level;
  uint64_t fusion_key;
};

Variant variant_of(const Entry& entry, const Arrays& arrays) {
  const Row& row = *entry.row;
  const bool has_known_choices = !row.choices.empty() && !has_choice_buffer(row);
  return {.space = row.spaces.empty() ? "" : name_of(entry.subject.space),
          .row = row.variant,
          .build = entry.build->name,
          .literals = arrays.front().space == Space::literal ? Variant::Literals::all
                      : has_known_choices                    ? Variant::Literals::some
                                                             : Variant::Literals::none};
}

bool is_sampled(const Row& row, Space space, size_t type_index, size_t period) {
  return (Turn::of(row.test, row.variant, name_of(space)) + type_index).is_due(period);
}

Level level_of(const Row& row, const BuildRow& build, Space space, size_t type_index) {
  const Sampling& sampling = row.sampling;
  const bool is_plain_build = build.rarity == 1;
  if (is_plain_build && is_sampled(row, space, type_index, sampling.quick)) {
    return Level::quick;
  }
  const bool has_stand_in =
      space == Space::local && is_sampled(row, Space::local_declared, type_index, sampling.standard);
  const bool is_needed = is_plain_build && std::ranges::count(sampling.whole_spaces, space) != 0 && !has_stand_in;
  return is_needed || is_sampled(row, space, type_index, sampling.standard * build.rarity) ? Level::standard
                                                                                           : Level::exhaustive;
}

// Accesses to a whole array stay apart from the others, whose size could stop a driver from vectorising the kernel.
// The other builds have too few cases for that.
uint64_t fusion_key(const Row& row, const Subject& subject, bool keeps_kinds_apart) {
  const Array first = row.arrays(subject).front();
  const size_t kind = keeps_kinds_apart ? (row.choices.empty() ? 1 : 2) + (first.type.is_vector() ? 2 : 0) : 0;
  uint64_t key = fixed_hash(name_of(subject.space));
  for (const size_t part : {row.workload.items, row.workload.most_in_launch, static_cast<size_t>(first.placement), kind,
                            static_cast<size_t>(row.after_barrier.empty())}) {
    key = key * 1000003 + part;
  }
  // A compiler gives up on folding an array of literals when the kernel holds many.
  return row.synchronises || first.space == Space::literal ? 0 : key;
}

Needs needs_of(const Row& row, const Arrays& arrays) {
  Needs needs = row.needs;
  Footprint footprint;
  footprint.add(row, arrays);
  needs.constant_bytes = footprint.constant_bytes;
  needs.local_bytes = footprint.local_bytes() * kLocalMemoryShare;
  needs.pointer_arguments = has_choice_buffer(row) ? 1 : 0;
  for (const Array& array : arrays) {
    needs.pointer_arguments += (has_buffer(array) ? 1 : 0) + (has_local_argument(array) ? 1 : 0);
    needs.features |= features_for(array.unit.element);
    needs.features |= array.space == Space::generic ? Features{Feature::generic_address_space} : Features{};
    needs.language =
        std::max({needs.language, array.type.language(), array.placement == Placement::own_buffer ? 0 : 110});
  }
  needs.parameter_bytes = needs.pointer_arguments * kPointerBytes;
  needs.features |= row.workload.ragged ? Features{Feature::non_uniform_groups} : Features{};
  return needs;
}

class MemoryFamily : public Family {
 public:
  explicit MemoryFamily(Rows rows) : rows_(std::move(rows)) {
    for (const Row& row : rows_) {
      for (const Space space : row.spaces.empty() ? std::vector{Space::global} : row.spaces) {
        add_cases(row, space);
      }
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const Entry& entry = entries_[index];
    const Row& row = *entry.row;
    const bool is_staged = entry.subject.space != Space::global && entry.subject.space != Space::constant;
    const Arrays arrays = row.arrays(entry.subject);
    return {.test = row.test,
            .type = entry.subject.type,
            .variant = variant_of(entry, arrays),
            .since = std::max(row.since, entry.build->since),
            .level = entry.level,
            .rule = row.rule,
            .needs = needs_of(row, arrays),
            .build = entry.build->build,
            .leniency = row.advisory ? Leniency::any_failure : Leniency::none,
            .fusing = {
                .key = entry.fusion_key,
                .quick_key = entry.subject.space == Space::constant ? 0 : fusion_key(row, entry.subject, false),
                .cost = static_cast<uint32_t>(kExpressionCost * (row.statements(entry.subject) + (is_staged ? 2 : 0))),
                .most_kernel_cost = kMostKernelCost,
                .lanes = static_cast<uint32_t>(std::ranges::max(arrays, {}, &Array::lanes).lanes())}};
  }

  Kernel emit(const KernelRequest& request) const override {
    std::vector<Slot> slots;
    for (const size_t member : request.members) {
      slots.emplace_back(*entries_[member].row, entries_[member].subject, slots.size(), request);
    }
    return emit_slots(std::move(slots), request);
  }

 private:
  void add_cases(const Row& row, Space space) {
    const bool needs_2_0 = space == Space::generic || row.workload.ragged;
    for (size_t type_index = 0; type_index < row.types.size(); ++type_index) {
      const Type type = row.types[type_index];
      for (const BuildRow& build : kBuilds) {
        if (build.build.language == 0 || !needs_2_0) {
          const uint64_t key = fusion_key(row, {type, space}, build.rarity == 1);
          const Level level = level_of(row, build, space, type_index);
          const size_t earlier = space == Space::constant ? constant_cases_[{key, level, &build, row.since}]++ : 0;
          entries_.push_back({&row, {type, space}, &build, level, key + (earlier / kMostConstantArguments << 32)});
        }
      }
    }
  }

  Rows rows_;
  std::vector<Entry> entries_;
  // Each has one constant argument, so the key moves on after every few.
  std::map<std::tuple<uint64_t, Level, const BuildRow*, Release>, size_t> constant_cases_;
};

}  // namespace

std::unique_ptr<Family> memory_family(Rows rows) { return std::make_unique<MemoryFamily>(std::move(rows)); }

}  // namespace gauntlet::memory
