#include "families/program/simplify.h"

#include <set>
#include <utility>

#include "families/program/edits.h"
#include "families/program/well_formed.h"

namespace gauntlet::program {
namespace {

// They are built together.
constexpr size_t kCandidatesAtOnce = 8;
constexpr size_t kMostRounds = 8;

size_t size_of(const Tree& tree) {
  size_t nodes = 0;
  for_each_node_in(tree, [&](const Node&) { ++nodes; });
  return nodes;
}

class Simplifier {
 public:
  Simplifier(const Vocabulary& vocabulary, Answered failing, Sighting where, const Oracle& first_failing)
      : vocabulary_(vocabulary), best_(std::move(failing)), where_(where), first_failing_(first_failing) {
    tried_.insert(identity_of(best_));
  }

  std::vector<Answered> run() {
    bool is_simpler = true;
    for (size_t round = 0; is_simpler && round < kMostRounds; ++round) {
      is_simpler = false;
      std::ranges::for_each(edits(), [&](Edit edit) { is_simpler |= apply(edit); });
    }
    std::vector<Answered> forms{std::move(best_)};
    for (size_t back = 1; back <= earlier_.size(); back *= 2) {
      forms.push_back(std::move(earlier_[earlier_.size() - back]));
    }
    return forms;
  }

 private:
  static uint64_t identity_of(const Answered& program) {
    const Tree& tree = program.tree;
    uint64_t hash = fixed_hash(plain_source(tree).text(), tree.range.items());
    for (const size_t index : variables_of(tree)) {
      const Bytes& contents = tree.variables[index].contents;
      hash = fixed_hash({reinterpret_cast<const char*>(contents.data()), contents.size()}, hash);
    }
    return hash;
  }

  // Goes through the nodes once. After a success it takes up again at the node that changed.
  bool apply(Edit edit) {
    bool is_simpler = false;
    for (size_t next = 0; next < size_of(best_.tree);) {
      std::vector<std::pair<size_t, Tree>> offers;
      for (const size_t end = size_of(best_.tree); next < end && offers.size() < kCandidatesAtOnce; ++next) {
        edit({vocabulary_, best_.tree, where_.item, where_.lane}, next, [&](Tree tree) {
          if (is_well_formed(tree)) {
            offers.emplace_back(next, std::move(tree));
          }
        });
      }
      if (const std::optional<size_t> changed = take_first_failing(offers)) {
        next = *changed;
        is_simpler = true;
      }
    }
    return is_simpler;
  }

  std::optional<size_t> take_first_failing(std::span<std::pair<size_t, Tree>> offers) {
    while (!offers.empty()) {
      std::vector<Answered> candidates;
      std::vector<size_t> nodes;
      for (; !offers.empty() && candidates.size() < kCandidatesAtOnce; offers = offers.subspan(1)) {
        if (std::optional<Answered> candidate = if_worth_trying(std::move(offers.front().second))) {
          candidates.push_back(std::move(*candidate));
          nodes.push_back(offers.front().first);
        }
      }
      const std::optional<Sighting> found = candidates.empty() ? std::nullopt : first_failing_(candidates);
      for (const Answered& ran : std::span(candidates).first(found ? found->candidate + 1 : candidates.size())) {
        tried_.insert(identity_of(ran));
      }
      if (found) {
        earlier_.push_back(std::exchange(best_, std::move(candidates[found->candidate])));
        where_ = *found;
        return nodes[found->candidate];
      }
    }
    return std::nullopt;
  }

  std::optional<Answered> if_worth_trying(Tree tree) const {
    Answered candidate{std::move(tree)};
    if (tried_.contains(identity_of(candidate))) {
      return std::nullopt;
    }
    try {
      candidate.results = interpret(candidate.tree);
    } catch (const Undefined&) {
      return std::nullopt;
    }
    return stores_something(candidate.results) && is_defined_in_small_sub_groups(candidate.tree)
               ? std::optional(std::move(candidate))
               : std::nullopt;
  }

  // An edit may let a sub-group's result decide a subscript or a branch, and then the driver's choice would matter.
  static bool is_defined_in_small_sub_groups(const Tree& tree) {
    return !needs_of(tree).features.has(Feature::sub_groups) ||
           std::ranges::none_of(std::array{1, 4, 8, 16, 32}, [&](size_t size) {
             return flaw_of(tree, sub_groups_of_size(tree.range, size)).has_value();
           });
  }

  const Vocabulary& vocabulary_;
  Answered best_;
  std::vector<Answered> earlier_;
  Sighting where_;
  const Oracle& first_failing_;
  std::set<uint64_t> tried_;
};

}  // namespace

std::vector<Answered> simplified(const Vocabulary& vocabulary, Answered failing, Sighting where,
                                 const Oracle& first_failing) {
  return Simplifier(vocabulary, std::move(failing), where, first_failing).run();
}

}  // namespace gauntlet::program
