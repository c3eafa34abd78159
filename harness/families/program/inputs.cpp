#include "families/program/inputs.h"
#include "kit/numbers.h"

namespace gauntlet::program {
namespace {

constexpr int kTriesOfOperation = 48;
constexpr int kMostRuns = 32;
constexpr unsigned kAllLanes = ~0U;

// A later run changes an input that an earlier statement has read, so it takes a few until all agree. Small values
// suit most operations, and are drawn ever more often.
class Drawer {
 public:
  Drawer(Tree& tree, Random& random, Stubborn stubborn) : tree_(tree), random_(random), stubborn_(stubborn) {}

  Results settle() {
    for (const size_t index : variables_of(tree_)) {
      if (Variable& variable = tree_.variables[index]; variable.is_drawn && variable.contents.empty()) {
        variable.contents.resize(variable.type.bytes);
        std::ranges::for_each(leaves_of(variable.type), [&](Leaf leaf) { draw({index, leaf}, kAllLanes, 0); });
      }
    }
    const Observer observer{[this](const Slip& slip, int tries) { return mend(slip, tries); }};
    for (;; ++runs_) {
      last_slip_ = nullptr;
      hopeless_.clear();
      Results results = interpret(tree_, {}, observer);
      if (last_slip_ == nullptr) {
        return results;
      }
      const int most_runs = stubborn_ == Stubborn::stop ? kMostRuns / 4 : kMostRuns;
      if (runs_ == most_runs || (runs_ >= most_runs / 4 && hopeless_.size() == tree_.range.items())) {
        if (stubborn_ != Stubborn::then_try_0_and_1 || std::exchange(is_last_resort_, true)) {
          give_up();
        }
        runs_ = kMostRuns / 2 + 1;
      }
      redraw_work_items();
    }
  }

 private:
  [[noreturn]] void give_up() const { throw Undefined{"no inputs were found for an operation", last_slip_}; }

  // `tameness` is in eighths.
  void draw(const InputRead& input, unsigned lanes, int tameness) {
    Variable& variable = tree_.variables[input.variable];
    const Type type = input.leaf.type;
    const ValueSet& values = variable.values != nullptr ? *variable.values : all_values_of(type);
    for (int lane = 0; lane < type.width; ++lane) {
      if (!type.is_vector() || contains(lanes, lane)) {
        const Wide whole = is_last_resort_ ? random_.below(2) : static_cast<Wide>(random_.below(5)) - 1;
        const Wide small = wrapped(from_integer(whole, type.element), type.element);
        const bool is_tame = std::cmp_less(random_.below(8), tameness) && values.holds(small);
        const Wide value = is_tame                 ? small
                           : random_.below(2) == 0 ? telling_value(values.edges, random_)
                                                   : values.draw(random_);
        store_lane(std::span(variable.contents).subspan(input.leaf.offset), type.element, lane, value);
      }
    }
  }

  int tameness(int tries) const {
    return runs_ > kMostRuns / 2 ? 7 + runs_ % 2 : std::min(7, std::max(tries / 8, runs_ - 1));
  }

  bool mend(const Slip& slip, int tries) {
    last_slip_ = slip.operation;
    if (slip.reads.empty() || tries == kTriesOfOperation) {
      if (stubborn_ == Stubborn::stop) {
        give_up();
      }
      hopeless_[slip.item] |= slip.lanes;
      return false;
    }
    for (const InputRead& read : slip.reads) {
      const bool has_same_lanes = read.leaf.type.width == slip.operation->type.number.width;
      draw(read, has_same_lanes ? slip.lanes : kAllLanes, tameness(tries));
    }
    return true;
  }

  void redraw_work_items() {
    for (size_t index = 0; index < tree_.variables.size() && !hopeless_.empty(); ++index) {
      const Variable& variable = tree_.variables[index];
      if (!variable.is_drawn || variable.owner != Variable::Owner::item || variable.contents.empty()) {
        continue;
      }
      const std::vector<Leaf> leaves = leaves_of(variable.type);
      const size_t each = leaves.size() / tree_.range.items();
      for (const auto& [item, lanes] : hopeless_) {
        for (const Leaf& leaf : std::span(leaves).subspan(item * each, each)) {
          draw({index, leaf}, lanes, tameness(0));
        }
      }
    }
  }

  Tree& tree_;
  Random& random_;
  Stubborn stubborn_;
  int runs_ = 0;
  bool is_last_resort_ = false;  // Only 0 and 1 are small enough, as for a product that grows with each trip.
  const Node* last_slip_ = nullptr;
  std::map<size_t, unsigned> hopeless_;  // The lanes of each work-item.
};

}  // namespace

const ValueSet& all_values_of(Type type) {
  static const auto sets = [] {
    std::array<const ValueSet*, kScalarInfo.size()> all{};
    for (size_t number = 0; number < all.size(); ++number) {
      const auto scalar = static_cast<Scalar>(number);
      all[number] = &value_set(is_floating(scalar) ? Values::exact : Values::any, scalar);
    }
    return all;
  }();
  return *sets[static_cast<size_t>(type.element)];
}

Wide telling_value(const std::vector<Wide>& list, Random& random) {
  return list[random.below(random.below(2) == 0 ? std::min<size_t>(list.size(), 7) : list.size())];
}

Results settle_inputs(Tree& tree, Random& random, Stubborn stubborn) { return Drawer(tree, random, stubborn).settle(); }

}  // namespace gauntlet::program
