#include "families/expr/family.h"

#include <map>

#include "base/bytes.h"
#include "families/expr/emit.h"
#include "families/expr/real_results.h"
#include "kit/sampling.h"
#include "kit/shapes.h"

namespace gauntlet {
namespace {

Needs needs_of(const CaseSpec& spec, std::span<const SlotPlan> slots) {
  Needs needs = spec.overload.needs;
  needs.features |= spec.situation.needs.features;
  needs.language = std::max(needs.language, spec.situation.needs.language);
  if (spec.overload.operation->pointer_space == "local") {
    needs.local_bytes += slots.size() * kUsualGroup * spec.overload.result.bytes();
  }
  for (const SlotPlan& slot : slots) {
    needs.features |= features_for(output_type(spec, slot).element);
  }
  for (size_t operand = 0; operand < spec.overload.arity; ++operand) {
    const Type type = spec.overload.operands[operand];
    if (contains(spec.from(Origin::argument), operand)) {
      needs.parameter_bytes += 2 * type.bytes();  // Aligning it may take as much again.
    }
    if (spec.situation.input_space == "constant") {
      needs.constant_bytes += round_up(type.bytes(), kGuardBytes);
    }
  }
  needs.parameter_bytes += needs.parameter_bytes != 0 ? 2 * kPointerBytes : 0;  // For `out` and `in`.
  return needs;
}

uint32_t slot_cost(const CaseSpec& spec) {
  const uint32_t whole = kExpressionCost * spec.overload.operation->weight;
  if (spec.is_folded()) {
    return whole / 4;
  }
  return spec.situation.origin == Origin::literal ? whole / 2 : whole;  // It shares loads.
}

// The overloads of one row and element type that a situation applies to. The first is the narrowest.
struct Candidates {
  const Operation& row;
  Scalar element;
  const Situation& situation;
  size_t situation_number;
  std::vector<uint32_t> overloads;
};

// The default level has the first overload. Element types take turns to have a vector too, and its form and width move
// along. So the tests of an area together meet every width in every situation.
std::optional<uint32_t> sampled_vector(const Candidates& candidates) {
  const auto& [row, element, situation, situation_number, overloads] = candidates;
  // Types alternate in sign. With the later pairs swapped, an even period does not meet one sign only.
  const size_t type_number = std::ranges::find(row.types, element) - row.types.begin();
  const size_t other_of_pair = type_number ^ 1;
  const Turn start = Turn::of(row.name) + situation_number;
  const Turn of_type = start.with(situation.name) + (type_number < 4 ? type_number : other_of_pair);
  if (overloads.size() < 2 || !of_type.is_due(std::min(situation.vector_period, row.types.size()))) {
    return std::nullopt;
  }
  return (start + static_cast<size_t>(element)).choice(std::span(overloads).subspan(1));
}

// Literals are where floating faults hide from other suites, so even a minor row has them on scalars. Of the other
// situations, a row's element types take turns.
bool is_thinned_out(const Candidates& candidates, bool is_first) {
  const auto& [row, element, situation, situation_number, overloads] = candidates;
  if (situation.name == "literal" && is_first) {
    return false;
  }
  const bool is_rare =
      situation.build.float_option == FloatOption::correctly_rounded ||
      situation.build.float_option == FloatOption::mad_enable ||
      (situation.build.float_option == FloatOption::fast_relaxed && row.real.relaxed && !row.real.takes_turns_relaxed);
  const bool has_literals = situation.origin == Origin::literal && situation.literal_step == 1 && is_first;
  const Turn turn = Turn::of(row.name).with(row.variant).with(situation.name) + static_cast<size_t>(element);
  return row.is_minor || !(is_rare || has_literals || turn.is_due(row.thinning));
}

Level level_of(const Candidates& candidates, bool is_first, bool is_sampled) {
  const Operation& row = candidates.row;
  if (candidates.situation_number == 0) {
    return row.is_minor || (row.thinning > 1 && !is_first) ? Level::standard : Level::quick;
  }
  const bool is_left_out = !(is_first || is_sampled) || candidates.situation.sweeping != Sweeping::none ||
                           (row.thinning > 1 ? is_thinned_out(candidates, is_first) : row.is_minor);
  return is_left_out ? Level::exhaustive : Level::standard;
}

Fusing fusing_of(const CaseSpec& spec, uint32_t parts) {
  const Type type = spec.overload.type;
  Fusing fusing = kSweepFusing;
  if (spec.situation.sweeping == Sweeping::none) {
    fusing = {
        .key = fusion_key(spec, false),
        .wider_key = spec.situation.build != Build{} ? fusion_key(spec, true) : 0,
        .cost = parts * slot_cost(spec),
        .hinders_vectorising = spec.overload.operation->hinders_vectorising && !type.is_vector() && !spec.is_folded(),
        .calls_library = is_floating(type.element) && parts * slot_cost(spec) > kExpressionCost,
        .can_be_routine = can_be_routine(spec)};
  }
  fusing.lanes = type.width;
  return fusing;
}

class ExpressionFamily : public Family {
 public:
  ExpressionFamily(Operations rows, const Situations& table) : rows_(std::move(rows)) {
    std::map<Release, std::vector<const Situation*>> tables;
    for (const Release release : releases_in(rows_, table)) {
      tables[release] = entries_in(release, table);
    }
    for (const Operation& row : rows_) {
      for (const Scalar element : row.types) {
        const size_t first = overloads_.size();
        const std::vector<unsigned> domains = add_overloads(row, element);
        for (const auto& [release, known] : tables) {
          add_cases(first, domains, known, release);
        }
      }
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const CaseSpec spec = spec_of(index);
    const Operation& row = *spec.overload.operation;
    const std::vector<SlotPlan> slots = plan_slots(spec);
    const auto parts = static_cast<uint32_t>(slots.size());
    return {.test = row.name,
            .type = spec.overload.type,
            .variant = spec.variant(),
            .since = std::max(row.since, spec.situation.since),
            .level = entries_[index].level,
            .rule = spec.situation.rule.value_or(row.rule),
            .needs = needs_of(spec, slots),
            .build = spec.situation.build,
            .leniency = spec.situation.is_advisory ? Leniency::any_failure : Leniency::none,
            .fusing = fusing_of(spec, parts),
            .parts = parts};
  }

  Outline outline(size_t index) const override {
    return {overloads_[entries_[index].overload].operation->name, entries_[index].level};
  }

  Kernel emit(const KernelRequest& request) const override {
    std::vector<CaseSpec> specs;
    specs.reserve(request.members.size());
    for (const size_t member : request.members) {
      CaseSpec& spec = specs.emplace_back(spec_of(member));
      spec.amount = request.options.is_brief ? Amount::few : spec.amount;
    }
    if (specs.front().situation.sweeping != Sweeping::none) {
      const FloatEnvironment environment = float_environment(request.caps, {});
      Kernel kernel = emit_sweep(sweep_of(specs.front().overload, request.seed, environment), request);
      if (!has_rules(specs.front().overload, environment)) {
        kernel.drive = [](Launcher& launcher) { launcher.skip(0, kNeedsRules); };
      }
      return kernel;
    }
    return emit_expressions(specs, request);
  }

 private:
  struct Entry {
    const Situation* situation;
    uint32_t overload;
    Level level;
  };

  CaseSpec spec_of(size_t index) const { return {overloads_[entries_[index].overload], *entries_[index].situation}; }

  // Returns reachable_domains() of each.
  std::vector<unsigned> add_overloads(const Operation& row, Scalar element) {
    std::vector<unsigned> domains;
    for (const Overload& overload : overloads_of(row, element)) {
      // The domain is the same for all vectors of a form.
      const bool is_like_last =
          !domains.empty() && overloads_.back().form == overload.form && overloads_.back().type.is_vector();
      domains.push_back(is_like_last ? domains.back() : reachable_domains(overload));
      overloads_.push_back(overload);
    }
    return domains;
  }

  // Those of the overloads from `first` on that were new in the release.
  void add_cases(size_t first, std::span<const unsigned> domains, const std::vector<const Situation*>& known,
                 Release release) {
    const Operation& row = *overloads_[first].operation;
    for (size_t number = 0; number < known.size(); ++number) {
      if (std::max(row.since, known[number]->since) != release) {
        continue;
      }
      Candidates candidates{row, overloads_[first].type.element, *known[number], number};
      candidates.overloads.reserve(domains.size());
      for (size_t overload = first; overload < overloads_.size(); ++overload) {
        if (applies(candidates.situation, overloads_[overload], domains[overload - first])) {
          candidates.overloads.push_back(overload);
        }
      }
      const std::optional<uint32_t> vector = sampled_vector(candidates);
      for (const uint32_t overload : candidates.overloads) {
        entries_.push_back({known[number], overload,
                            level_of(candidates, overload == candidates.overloads.front(), overload == vector)});
      }
    }
  }

  Operations rows_;
  std::vector<Overload> overloads_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> expression_family(Operations rows, const Situations& table) {
  return std::make_unique<ExpressionFamily>(std::move(rows), table);
}

}  // namespace gauntlet
