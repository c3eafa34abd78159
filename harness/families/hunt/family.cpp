#include "families/hunt/family.h"

#include <deque>
#include <mutex>

#include "base/text.h"
#include "families/hunt/evaluate.h"
#include "families/hunt/print.h"
#include "kit/shapes.h"

namespace gauntlet::hunt {

namespace {

constexpr Rule kHuntRule{"operators",
                         "Every operation of the program is defined for these inputs, and has one right result."};
constexpr size_t kShownInputs = 12;

Bytes bytes_of_column(const Column& column, Type type) {
  const size_t items = column.size() / type.width;
  Bytes bytes(items * type.bytes());
  for (size_t item = 0; item < items; ++item) {
    store_lanes(bytes, type.element, item * type.stored_lanes(),
                std::span(column).subspan(item * type.width, type.width));
  }
  return bytes;
}

Provenance provenance_of(const Tree& tree, size_t item, int lane) {
  Provenance provenance{std::to_string(item)};
  for (size_t index = 0; index < tree.nodes.size() && provenance.inputs.size() < kShownInputs; ++index) {
    if (const Node& node = tree.nodes[index]; node.kind == Node::Kind::buffer || node.kind == Node::Kind::uniform) {
      const int shown = lane % node.type.width;
      const Wide value = node.values[(item * node.type.width + shown) % node.values.size()];
      provenance.inputs.push_back({variable_name(index) + (node.type.is_vector() ? formatted(".s{:x}", shown) : ""),
                                   node.type.element, static_cast<uint64_t>(value)});
    }
  }
  return provenance;
}

Launch launch_of(const Tree& tree, const Range& range, Fence fence) {
  const std::vector<Column> columns = evaluate(tree).value();
  Launch launch{.range = range};
  for (size_t index = 0; index < tree.nodes.size(); ++index) {
    if (const Node& node = tree.nodes[index]; node.is_stored) {
      add_output(launch,
                 {.type = node.type,
                  .expected = bytes_of_column(columns[index], node.type),
                  .expression = formatted("out{}", index),
                  .provenance = [&tree](size_t item, int lane) { return provenance_of(tree, item, lane); }},
                 fence);
    }
  }
  for (const Node& node : tree.nodes) {
    if (node.kind == Node::Kind::buffer) {
      add_buffer(launch, {bytes_of_column(node.values, node.type), node.type});
    } else if (node.kind == Node::Kind::uniform) {
      launch.arguments.emplace_back(value_argument(node.type, node.values));
    }
  }
  return launch;
}

// A worker generates only the programs that it is given to run.
class TreeFamily : public Family {
 public:
  TreeFamily(std::span<const ProgramId> programs, std::function<Tree(size_t)> make) : make_(std::move(make)) {
    for (const ProgramId& program : programs) {
      entries_.emplace_back(program);
    }
  }

  size_t size() const override { return entries_.size(); }

  Case describe(size_t index) const override {
    const Tree& tree = tree_of(index);
    uint32_t lanes = 0;
    for (const Node& node : tree.nodes) {
      lanes += node.type.width;
    }
    return {.test = "hunt",
            .variant = {.row = entries_[index].number},
            .rule = kHuntRule,
            .needs = needs_of(tree),
            .fusing = {.cost = static_cast<uint32_t>(tree.nodes.size() * kExpressionCost / 2),
                       .lanes = static_cast<uint32_t>(lanes / tree.nodes.size())},
            .rowless = {.kind = entries_[index].kind}};
  }

  Kernel emit(const KernelRequest& request) const override {
    const Tree& tree = tree_of(request.members.front());
    const Fence fence = fence_for(request.options);
    const auto drive = [&tree, fence, most = request.caps.facts.max_group_extent](Launcher& launcher) {
      const Range range = line_range(tree.items, most, launcher.limits(), tree.group);
      if (range.local[0] < tree.group && depends_on_group(tree)) {
        launcher.skip(0, "needs larger work-groups");
      } else {
        launcher.run(launch_of(tree, range, fence));
      }
    };
    return {kernel_source(tree, request.name, fence), drive};
  }

 private:
  struct Entry {
    explicit Entry(ProgramId id) : kind(formatted("seed{}", id.seed)), number(std::to_string(id.number)) {}

    std::string kind;
    std::string number;
    mutable std::once_flag made;
    mutable Tree tree;
  };

  const Tree& tree_of(size_t index) const {
    const Entry& entry = entries_[index];
    std::call_once(entry.made, [&] { entry.tree = make_(index); });
    return entry.tree;
  }

  std::function<Tree(size_t)> make_;
  std::deque<Entry> entries_;
};

}  // namespace

std::string ProgramId::name() const { return formatted("hunt/seed{}/{}", seed, number); }

CatalogueSpec spec_of(std::span<const ProgramId> programs) {
  CatalogueSpec spec{CatalogueSpec::Kind::hunt};
  for (const ProgramId& program : programs) {
    spec.texts.insert(spec.texts.end(), {std::to_string(program.seed), std::to_string(program.number)});
  }
  return spec;
}

Catalogue catalogue_of(const Vocabulary& vocabulary, const CatalogueSpec& spec) {
  std::vector<ProgramId> programs;
  for (size_t at = 0; at < spec.texts.size(); at += 2) {
    programs.push_back({std::stoull(spec.texts[at]), std::stoull(spec.texts[at + 1])});
  }
  Catalogue catalogue(spec);
  catalogue.add(std::make_unique<TreeFamily>(programs, [&vocabulary, programs](size_t index) {
    return generate(vocabulary, programs[index].seed, programs[index].number);
  }));
  return catalogue;
}

Catalogue catalogue_of(std::span<const ProgramId> programs, std::vector<Tree> trees, CatalogueSpec spec) {
  Catalogue catalogue(std::move(spec));
  catalogue.add(std::make_unique<TreeFamily>(programs, [all = std::move(trees)](size_t index) { return all[index]; }));
  return catalogue;
}

}  // namespace gauntlet::hunt
