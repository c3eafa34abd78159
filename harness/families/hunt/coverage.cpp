#include "families/hunt/coverage.h"

#include "base/text.h"
#include "families/hunt/traits.h"

namespace gauntlet::hunt {
namespace {

enum Measure : uint8_t { kTyped, kFeeding, kNested };

// Names what a program has, each thing as often as it is there.
class Survey {
 public:
  using Note = std::function<void(Measure, uint64_t)>;

  Survey(const program::Tree& tree, Note note) : tree_(tree), note_(std::move(note)) { visit(tree.body(), "", ""); }

 private:
  void visit(const program::Node& node, std::string_view outer, std::string_view inner) {
    const std::string_view own = structure_name(tree_, node);
    if (!own.empty()) {
      note_(kNested, fixed_hash(own, fixed_hash(inner, fixed_hash(outer))));
    }
    for (const program::Node& child : node.children) {
      visit(child, own.empty() ? outer : inner, own.empty() ? inner : own);
    }
    if (node.kind == program::Kind::call) {
      visit(tree_.functions[node.index].body, inner, own);
    } else if (node.kind == program::Kind::declare && !node.children.empty()) {
      first_values_[node.index] = node[0].overload;
    } else if (node.overload != nullptr) {
      visit_operation(node);
    }
  }

  void visit_operation(const program::Node& node) {
    const uint64_t name = fixed_hash(node.overload->operation->name);
    note_(kTyped, fixed_hash(node.overload->type.name(), name));
    for (const program::Node& operand : node.children) {
      if (const Overload* feeding =
              operand.kind == program::Kind::variable ? first_values_[operand.index] : operand.overload) {
        note_(kFeeding, fixed_hash(feeding->operation->name, name));
      }
    }
  }

  const program::Tree& tree_;
  Note note_;
  std::map<size_t, const Overload*> first_values_;
};

}  // namespace

Coverage::Coverage(const program::Vocabulary& vocabulary) {
  for (const Overload& overload : vocabulary.overloads()) {
    pairs_ += unreached_[overload.operation->name].insert(overload.type).second ? 1 : 0;
  }
}

void Coverage::add(const program::Tree& tree) {
  const Survey survey(tree, [&](Measure measure, uint64_t hash) { reached_[measure].insert(hash); });
  for_each_node_in(tree, [&](const program::Node& node) {
    if (node.overload != nullptr) {
      unreached_.at(node.overload->operation->name).erase(node.overload->type);
    }
  });
}

double Coverage::novelty_of(const program::Tree& tree) const {
  std::set<uint64_t> all;
  std::set<uint64_t> fresh;
  const Survey survey(tree, [&](Measure measure, uint64_t hash) {
    all.insert(hash);
    if (!reached_[measure].contains(hash)) {
      fresh.insert(hash);
    }
  });
  return static_cast<double>(fresh.size()) / static_cast<double>(all.size() + 1);
}

std::string Coverage::brief() const { return formatted("{}/{} operation-type pairs", reached_[kTyped].size(), pairs_); }

std::string Coverage::report() const {
  constexpr size_t kShown = 6;
  std::multimap<size_t, std::string_view, std::greater<>> by_gap;
  for (const auto& [test, types] : unreached_) {
    if (!types.empty()) {
      by_gap.emplace(types.size(), test);
    }
  }
  std::vector<std::string> gaps;
  for (auto entry = by_gap.begin(); entry != by_gap.end() && gaps.size() < kShown; ++entry) {
    gaps.push_back(formatted("{} ({})", entry->second, entry->first));
  }
  return formatted("Reached {}, {} of one operation feeding another, and {} of code inside code.{}", brief(),
                   counted(reached_[kFeeding].size(), "pair"), counted(reached_[kNested].size(), "nest"),
                   gaps.empty() ? "" : formatted("\nMost types not reached: {}.", join(gaps, ", ")));
}

}  // namespace gauntlet::hunt
