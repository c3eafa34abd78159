#include "collective/expand.h"

#include <map>

#include "collective/drive.h"
#include "collective/source.h"

namespace gauntlet::collective {
namespace {

constexpr uint32_t kCost = 32 * kExpressionCost;

std::string variant_name(const Recipe& recipe) {
  std::string name = recipe.row.variant;
  for (const std::string_view part : {recipe.situation.name, recipe.shape.name}) {
    name.append(name.empty() || part.empty() ? "" : ".").append(part);
  }
  return name;
}

Needs needs_of(const Recipe& recipe) {
  const Row& row = recipe.row;
  Needs needs = recipe.shape.needs();
  needs.features |= row.needs.features;
  needs.language = std::max(needs.language, row.needs.language);
  if (recipe.has_extra_type()) {
    needs.features |= row.extra_type_features;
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

std::vector<const Shape*> shapes_for(const Row& row, const Situation& situation) {
  std::vector<const Shape*> found;
  for (const Shape& shape : shapes()) {
    if (row.takes(shape) && (situation.name.empty() || shape.hosts_situations)) {
      found.push_back(&shape);
    }
  }
  return found;
}

// Picks the cases of one row that run below the exhaustive level. Types and shapes take turns, from a start that
// differs between rows, so that the rows of an area together cover what no single one does.
class Sample {
 public:
  Sample(const Row& row, size_t start) : row_(row), turn_(start) {
    std::ranges::copy_if(row.types, std::back_inserter(usual_types_),
                         [](Type type) { return type.element != Scalar::f16; });
    pick_for_each_type();
    size_t step = start;
    for (const Shape* shape : shapes_for(row, plain())) {
      if (step++ % row.sampling.stride == 0) {
        pick(next_of(usual_types_), plain(), *shape, Level::standard);
      }
    }
    for (const Situation& situation : situations().subspan(1)) {
      // Divergence is the point of the functions that allow it.
      if (step++ % row.sampling.stride == 0 || (situation.spread == Spread::item && step % 2 == 0)) {
        const std::vector<const Shape*> hosts = shapes_for(row, situation);
        pick(next_of(usual_types_), situation, *hosts[(step / row.sampling.stride + start) % hosts.size()],
             Level::standard);
      }
    }
  }

  Level level_of(const Recipe& recipe) const {
    const auto found = levels_.find({recipe.type.element, recipe.type.width, &recipe.situation, &recipe.shape});
    return found == levels_.end() ? Level::exhaustive : found->second;
  }

 private:
  static const Situation& plain() { return situations().front(); }

  template <typename Item>
  Item next_of(const std::vector<Item>& items) {
    return items[turn_++ % items.size()];
  }

  // The first pick of a case stands.
  void pick(Type type, const Situation& situation, const Shape& shape, Level level) {
    levels_.try_emplace({type.element, type.width, &situation, &shape}, level);
  }

  // In shapes that every device has, and that are large enough to tell.
  void pick_for_each_type() {
    std::vector<const Shape*> homes = shapes_for(row_, plain());
    std::erase_if(homes, [&](const Shape* shape) {
      return row_.first_shape.empty() ? shape->is_ragged() || shape->local[0] < 4 || shape->local[0] > 200
                                      : shape->name != row_.first_shape;
    });
    const Type first = next_of(usual_types_);
    size_t vectors = turn_;
    for (const Type type : row_.types + row_.extra_types) {
      if (type == first) {
        pick(type, plain(), *next_of(homes), row_.sampling.first_case);
      } else if (!type.is_vector() || vectors++ % row_.sampling.stride == 0) {
        pick(type, plain(), *next_of(homes), row_.sampling.every_type);
      }
    }
  }

  const Row& row_;
  size_t turn_;
  std::vector<Type> usual_types_;
  std::map<std::tuple<Scalar, int, const Situation*, const Shape*>, Level> levels_;
};

class CollectiveFamily : public Family {
 public:
  explicit CollectiveFamily(Rows rows) : rows_(std::move(rows)) {
    for (size_t index = 0; index < rows_.size(); ++index) {
      add_cases(rows_[index], Sample(rows_[index], index));
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const auto& [recipe, level] = entries_[index];
    return {.test = recipe.row.name,
            .type = recipe.type,
            .variant = variant_name(recipe),
            .level = level,
            .rule = recipe.row.rule,
            .needs = needs_of(recipe),
            .build = recipe.situation.build,
            .may_be_refused = recipe.row.extra_types_may_be_refused && recipe.has_extra_type(),
            .cost = kCost};
  }

  Kernel emit(const KernelRequest& request) const override {
    const Recipe& listed = entries_[request.members.front()].recipe;
    const auto row = std::make_shared<const Row>(request.focus.is_plain ? with_one_truth(listed.row) : listed.row);
    const Recipe recipe{*row, listed.type, listed.situation, listed.shape};
    return {kernel_source(recipe, request.name, request.caps),
            [row, recipe, request, caps = request.caps](Launcher& launcher) {
              drive(recipe, caps, request.seed, launcher, request.focus.most_in_launch);
            }};
  }

 private:
  struct Entry {
    Recipe recipe;
    Level level;
  };

  void add_cases(const Row& row, const Sample& sample) {
    for (const Situation& situation : situations()) {
      if (!applies(situation, row)) {
        continue;
      }
      const std::vector<const Shape*> hosts = shapes_for(row, situation);
      for (const Type type : situation.name.empty() ? row.types + row.extra_types : row.types) {
        for (const Shape* shape : hosts) {
          const Recipe recipe{row, type, situation, *shape};
          entries_.push_back({recipe, sample.level_of(recipe)});
        }
      }
    }
  }

  Rows rows_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Family> family_of(Rows rows) { return std::make_unique<CollectiveFamily>(std::move(rows)); }

}  // namespace gauntlet::collective
