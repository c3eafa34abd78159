#include <bit>

#include "families/atomic/family.h"
#include "families/atomic/litmus_spec.h"
#include "kit/kernel_builder.h"

namespace gauntlet::atomic {
namespace {

constexpr uint32_t kLitmusCost = 32 * kExpressionCost;
constexpr size_t kInstancesAcrossGroups = 65536;
constexpr size_t kInstancesInGroups = 8192;
// On a busy CPU, a launch may end before a second thread has joined in. Then it gets more tries.
constexpr uint64_t kEnoughOverlaps = 100;
constexpr size_t kMostTries = 8;

constexpr auto kDisciplines = std::to_array<Discipline>({
    {"relaxed", Discipline::Means::orders, Strength::coherence},
    {"acq_rel", Discipline::Means::orders, Strength::acquire_release},
    {"seq_cst", Discipline::Means::orders, Strength::sequential},
    {"implicit", Discipline::Means::implicit, Strength::sequential},
    {"update_relaxed", Discipline::Means::updates, Strength::coherence},
    {"update_acq_rel", Discipline::Means::updates, Strength::acquire_release},
    {"update_seq_cst", Discipline::Means::updates, Strength::sequential},
    {"fence_acq_rel", Discipline::Means::fences, Strength::acquire_release},
    {"fence_seq_cst", Discipline::Means::fences, Strength::sequential},
    {"legacy", Discipline::Means::legacy, Strength::coherence},
    {"mem_fence", Discipline::Means::legacy_fences, Strength::acquire_release},
    {"read_write_mem_fence", Discipline::Means::one_way_fences, Strength::acquire_release},
});

constexpr auto kClimates = std::to_array<Climate>({{"stress", true, 2}, {"calm", false, 2}, {"long_stress", true, 64}});

struct Setting {
  Space space;
  Scope scope;
  std::string_view name;
};

constexpr auto kSettings = std::to_array<Setting>({{Space::global, Scope::device, "device"},
                                                   {Space::global, Scope::work_group, "work_group"},
                                                   {Space::local, Scope::work_group, "work_group"},
                                                   {Space::global, Scope::all_svm_devices, "all_svm_devices"}});

// Only one that has no order at all may be too weak for its test, and is then a twin of the others.
bool makes_sense(const LitmusSpec& spec) {
  const Discipline& discipline = spec.discipline;
  const Litmus& test = spec.test;
  const bool is_twin = !spec.is_ordered();
  if (is_twin && (discipline.strength != Strength::coherence || test.has_plain_access())) {
    return false;
  }
  if (discipline.means == Discipline::Means::fences && (!test.has_sequential_fences || spec.scope > Scope::device)) {
    return false;
  }
  if (discipline.is_legacy()) {
    return spec.scope == Scope::work_group && spec.type == Scalar::u32;
  }
  return discipline.means != Discipline::Means::implicit || spec.scope == Scope::device;
}

Needs litmus_needs(const LitmusSpec& spec) {
  const Discipline& discipline = spec.discipline;
  const Order order = discipline.strength == Strength::sequential        ? Order::seq_cst
                      : discipline.strength == Strength::acquire_release ? Order::acq_rel
                                                                         : Order::relaxed;
  Needs needs = discipline.is_legacy()    ? Needs{.language = 110}
                : discipline.has_fences() ? needs_of_fence(order, spec.scope)
                                          : needs_of(order, spec.scope);
  if (bits_of(spec.type) == 64) {
    needs.features |= {Feature::int64_base_atomics, Feature::int64_extended_atomics};
  }
  needs.local_bytes = spec.test.locations() * kMostOfRole * bytes_of(spec.type);
  return needs;
}

// Each test runs with the weakest means that are enough for it, which is where a fault shows first. Tests of two
// threads meet most often, so they get the most.
bool is_default(const LitmusSpec& spec) {
  const Discipline& discipline = spec.discipline;
  const bool is_pair = spec.test.threads.size() == 2 && spec.test.finals.empty();
  const bool is_weakest = discipline.strength == spec.test.needs;
  const bool is_usual = discipline.means == Discipline::Means::orders;
  if (&spec.climate != &kClimates.front() || spec.scope > Scope::device || (!is_weakest && spec.is_ordered())) {
    return false;
  }
  if (spec.type != Scalar::u32) {
    return is_pair && is_weakest && is_usual && spec.spans_groups();
  }
  if (spec.spans_groups()) {
    return is_pair ? is_weakest || is_usual : is_weakest && (is_usual || discipline.has_fences());
  }
  // Devices without the scope of the device have only these.
  const bool is_common = is_usual || discipline.has_fences() || discipline.is_legacy();
  return is_pair && is_common && (spec.space == Space::global || is_weakest);
}

// Of the instances that the judge sees from now on, those whose threads cannot have run in turn.
std::shared_ptr<const uint64_t> counting_overlaps(Judge& judge) {
  const auto count = std::make_shared<uint64_t>();
  judge.rule = [count, rule = judge.rule](std::span<const uint8_t> output) {
    Ruling ruling = rule(output);
    for (const Sighting& sighting : ruling.sightings) {
      *count += sighting.kind == Sighting::Kind::in_turn ? 0 : sighting.count;
    }
    return ruling;
  };
  return count;
}

void drive_litmus(const LitmusSpec& spec, const KernelRequest& request, Launcher& launcher) {
  const DeviceFacts& device = request.caps.facts;
  const size_t most =
      std::min<size_t>({launcher.limits().max_group_size, device.max_group_size, device.max_group_extent[0]});
  const size_t roles_in_group = spec.spans_groups() ? 1 : spec.roles();
  if (most < roles_in_group) {
    return launcher.skip(0, "needs a larger CL_KERNEL_WORK_GROUP_SIZE");
  }
  const size_t of_role = std::bit_floor(std::min(kMostOfRole, most / roles_in_group));
  const size_t room = request.caps.buffer_limit() / (8 * sizeof(uint64_t) + 1);
  const size_t instances =
      std::min(spec.spans_groups() ? kInstancesAcrossGroups : kInstancesInGroups, std::bit_floor(room));
  const Fence fence = fence_for(request.options);
  Launch launch{.range = {.global = {instances * spec.roles(), 1, 1}, .local = {of_role * roles_in_group, 1, 1}},
                .repeats = spec.climate.repeats * request.options.persistence};
  Expectation output = litmus_output(spec, instances);
  const std::shared_ptr<const uint64_t> overlaps = counting_overlaps(output.judge.value());
  output.offset = guard_before(fence);
  // The locations start as 0, and the loads as what none can give.
  Bytes contents(output.offset + spec.test.locations() * instances * bytes_of(spec.type));
  contents.resize(output.offset + output.expected.size(), 0x5a);
  output.buffer = add_buffer(launch, {std::move(contents), output.type, fence});
  expect(launch, std::move(output));
  const size_t groups = launch.range.items() / launch.range.local[0];
  add_buffer(launch, {Bytes((kSharedScratch + launch.range.items() + groups) * sizeof(uint32_t)), {Scalar::u32}});
  size_t tries = spec.spans_groups() && launcher.checks() ? kMostTries : 1;
  do {
    launcher.run(launch);
  } while (--tries > 0 && *overlaps < kEnoughOverlaps && !launcher.has_failed());
}

class LitmusFamily : public Family {
 public:
  explicit LitmusFamily(std::vector<Litmus> tests) : tests_(std::move(tests)) {
    for (const Litmus& test : tests_) {
      for (const Setting& setting : kSettings) {
        for (const Discipline& discipline : kDisciplines) {
          add_cases(test, setting, discipline);
        }
      }
    }
  }

  size_t size() const override { return listed_.size(); }
  Outline outline(size_t index) const override { return {listed_[index].spec.test.name, listed_[index].level}; }

  Case describe(size_t index) const override {
    const auto& [spec, scope_name, level] = listed_[index];
    return {.test = spec.test.name,
            .type = {spec.type},
            .variant = {.space = name_of(spec.space),
                        .row = spec.discipline.name,
                        .form = scope_name,
                        .situation = spec.climate.name},
            .since = spec.test.since,
            .level = level,
            .rule = spec.test.rule,
            .needs = litmus_needs(spec),
            .fusing = {.cost = kLitmusCost, .is_race = spec.spans_groups()}};
  }

  // Fewer instances would only make a failure rarer, so no option makes the launch smaller.
  Kernel emit(const KernelRequest& request) const override {
    const LitmusSpec& spec = listed_[request.members.front()].spec;
    return {litmus_source(spec, request.name, fence_for(request.options)),
            [spec, request](Launcher& launcher) { drive_litmus(spec, request, launcher); }};
  }

 private:
  struct Listed {
    LitmusSpec spec;
    std::string_view scope_name;
    Level level;
  };

  void add_cases(const Litmus& test, const Setting& setting, const Discipline& discipline) {
    for (const Scalar type : {Scalar::u32, Scalar::u64}) {
      for (const Climate& climate : kClimates) {
        if (const LitmusSpec spec{test, type, setting.space, discipline, setting.scope, climate}; makes_sense(spec)) {
          listed_.push_back({spec, setting.name, is_default(spec) ? Level::standard : Level::exhaustive});
        }
      }
    }
  }

  std::vector<Litmus> tests_;
  std::vector<Listed> listed_;
};

}  // namespace

std::unique_ptr<Family> family_of(std::vector<Litmus> tests) {
  return std::make_unique<LitmusFamily>(std::move(tests));
}

}  // namespace gauntlet::atomic
