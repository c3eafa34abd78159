#include "families/collective/family.h"

#include <map>

#include "families/collective/drive.h"
#include "families/collective/source.h"
#include "kit/sampling.h"

namespace gauntlet::collective {
namespace {

// For each dimension of the group: a CPU driver wraps each stretch between barriers in that many loops.
constexpr uint32_t kCost = 32 * kExpressionCost;

Needs needs_of(const CaseSpec& spec) {
  const Row& row = spec.row;
  Needs needs = spec.shape.needs();
  needs.features |= row.needs.features;
  needs.language = std::max(needs.language, row.needs.language);
  if (spec.has_extra_type()) {
    needs.features |= row.extra.features;
  }
  return needs;
}

// A reproducer cannot expect "anything but 0".
Row with_one_truth(Row row) {
  if (row.meaning == Meaning::truth) {
    row.source += " r = r != 0;";
    row.meaning = Meaning::number;
  }
  return row;
}

// The situations and shapes of one release.
struct Tables {
  std::vector<const Situation*> situations;
  std::vector<const Shape*> shapes;

  std::vector<const Shape*> shapes_for(const Row& row, const Situation& situation) const {
    std::vector<const Shape*> found = shapes;
    std::erase_if(found, [&](const Shape* shape) {
      return !row.takes(*shape) || !(situation.name.empty() || shape->hosts_situations);
    });
    return found;
  }
};

// Picks the cases of one row that run below the exhaustive level.
class Sample {
 public:
  Sample(const Row& row, size_t row_number, const Tables& tables)
      : row_(row), plain_(*tables.situations.front()), turn_(row_number) {
    std::ranges::copy_if(row.types, std::back_inserter(usual_types_),
                         [](Type type) { return type.element != Scalar::f16; });
    pick_for_each_type(tables);
    const size_t stride = row.sampling.stride;
    Turn step(row_number);
    for (const Shape* shape : tables.shapes_for(row, plain_)) {
      if (step.take().is_due(stride)) {
        pick(turn_.take().choice(usual_types_), plain_, *shape, Level::standard);
      }
    }
    for (const Situation* situation : std::span(tables.situations).subspan(1)) {
      // Divergence is the point of the functions that allow it.
      if (step.take().is_due(stride) || (situation->spread == Spread::item && step.is_due(2))) {
        const Shape* host = Turn(step.rounds(stride) + row_number).choice(tables.shapes_for(row, *situation));
        pick(turn_.take().choice(usual_types_), *situation, *host, Level::standard);
      }
    }
  }

  Level level_of(const CaseSpec& spec) const {
    const auto found = levels_.find({spec.type, &spec.situation, &spec.shape});
    return found == levels_.end() ? Level::exhaustive : found->second;
  }

 private:
  // The first pick of a case stands.
  void pick(Type type, const Situation& situation, const Shape& shape, Level level) {
    levels_.try_emplace({type, &situation, &shape}, level);
  }

  // In shapes that every device has, and that are large enough to tell.
  void pick_for_each_type(const Tables& tables) {
    const Sampling& sampling = row_.sampling;
    std::vector<const Shape*> homes = tables.shapes_for(row_, plain_);
    std::erase_if(homes, [&](const Shape* shape) {
      return sampling.first_shape.empty() ? shape->is_ragged() || shape->local[0] < 4 || shape->local[0] > 200
                                          : shape->name != sampling.first_shape;
    });
    const Type first = turn_.take().choice(usual_types_);
    Turn of_vectors = turn_;
    for (const Type type : row_.types + row_.extra.types) {
      if (type == first || !type.is_vector() || of_vectors.take().is_due(sampling.stride)) {
        pick(type, plain_, *turn_.take().choice(homes), type == first ? sampling.first_case : sampling.every_type);
      }
    }
  }

  const Row& row_;
  const Situation& plain_;
  Turn turn_;
  std::vector<Type> usual_types_;
  std::map<std::tuple<Type, const Situation*, const Shape*>, Level> levels_;
};

Release release_of(const CaseSpec& spec) { return std::max({spec.row.since, spec.situation.since, spec.shape.since}); }

class CollectiveFamily : public Family {
 public:
  CollectiveFamily(Rows rows, std::span<const Situation> situation_table, std::span<const Shape> shape_table)
      : rows_(std::move(rows)) {
    for (const Release release : releases_in(rows_, situation_table, shape_table)) {
      const Tables tables{entries_in(release, situation_table), entries_in(release, shape_table)};
      size_t number = 0;
      for (const Row* row : entries_in(release, rows_)) {
        add_cases(*row, Sample(*row, number++, tables), tables, release);
      }
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const auto& [spec, level] = entries_[index];
    return {.test = spec.row.name,
            .type = spec.type,
            .variant = {.row = spec.row.variant, .situation = spec.situation.name, .shape = spec.shape.name},
            .since = release_of(spec),
            .level = level,
            .rule = spec.row.rule,
            .needs = needs_of(spec),
            .build = spec.situation.build,
            .leniency = spec.row.extra.may_be_refused && spec.has_extra_type() ? Leniency::refusal : Leniency::none,
            .fusing = {.cost = kCost * spec.shape.dimensions, .lanes = static_cast<uint32_t>(spec.type.width)}};
  }

  Kernel emit(const KernelRequest& request) const override {
    const CaseSpec& listed = entries_[request.members.front()].spec;
    const auto row = std::make_shared<const Row>(request.options.is_plain ? with_one_truth(listed.row) : listed.row);
    const CaseSpec spec{*row, listed.type, listed.situation, listed.shape};
    return {kernel_source(spec, request.name, request.caps), [row, spec, request](Launcher& launcher) {
              drive(spec, request.caps, request.seed, launcher, request.options.most_in_launch);
            }};
  }

 private:
  struct Entry {
    CaseSpec spec;
    Level level;
  };

  // Those that were new in the release.
  void add_cases(const Row& row, const Sample& sample, const Tables& tables, Release release) {
    for (const Situation* situation : tables.situations) {
      const std::vector<const Shape*> hosts =
          applies(*situation, row) ? tables.shapes_for(row, *situation) : std::vector<const Shape*>();
      for (const Type type : situation->name.empty() ? row.types + row.extra.types : row.types) {
        for (const Shape* shape : hosts) {
          if (const CaseSpec spec{row, type, *situation, *shape}; release_of(spec) == release) {
            entries_.push_back({spec, sample.level_of(spec)});
          }
        }
      }
    }
  }

  Rows rows_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> family_of(Rows rows, std::span<const Situation> situation_table,
                                  std::span<const Shape> shape_table) {
  return std::make_unique<CollectiveFamily>(std::move(rows), situation_table, shape_table);
}

}  // namespace gauntlet::collective
