#include "families/program/interpret.h"

#include <utility>

namespace gauntlet::program {
namespace {

using collective::CallGroup;

// Work-items of a group, a bit for each rank.
using Ranks = uint64_t;
static_assert(kMostInGroup == 64);

std::vector<Position> positions_in(const Range& range, std::span<const CallGroup> groups,
                                   std::span<const CallGroup> sub_groups) {
  std::vector<Position> positions(range.items());
  for (const CallGroup& group : groups) {
    for (size_t rank = 0; rank < group.items.size(); ++rank) {
      const size_t item = group.items[rank];
      const size_t row = item / range.global[0];
      positions[item] = {
          &range, {item % range.global[0], row % range.global[1], row / range.global[1]}, item, rank, group.group};
    }
  }
  for (const CallGroup& callers : sub_groups) {
    for (size_t rank = 0; rank < callers.items.size(); ++rank) {
      positions[callers.items[rank]].sub_group = callers.standing;
      positions[callers.items[rank]].sub_group_rank = rank;
    }
  }
  return positions;
}

class Interpreter {
 public:
  Interpreter(const Tree& tree, std::span<const CallGroup> sub_groups, const Observer& observer)
      : tree_(tree),
        groups_(collective::work_groups_of(tree.range)),
        sub_groups_(sub_groups.empty() ? groups_ : sub_groups),
        positions_(positions_in(tree.range, groups_, sub_groups_)),
        memory_(tree),
        evaluator_(tree, memory_, observer) {}

  Results run() {
    const std::vector<size_t> variables = variables_of(tree_);
    for (const size_t index : variables) {
      if (const std::optional<Node>& initialiser = tree_.variables[index].initialiser) {
        const std::span<const Cell> cells = evaluator_.value(*initialiser, positions_.front());
        memory_.initialise(index, {cells.begin(), cells.end()});
      }
    }
    for (const CallGroup& group : groups_) {
      group_ = &group;
      memory_.start_group();
      execute(tree_.body(), ranks_of(group));
    }
    Results results;
    for (const size_t index : variables) {
      if (tree_.variables[index].is_output()) {
        results[index] = memory_.take(index);
      }
    }
    return results;
  }

 private:
  Ranks ranks_of(const CallGroup& callers) const {
    Ranks ranks = 0;
    for (const size_t item : callers.items) {
      ranks |= Ranks{1} << positions_[item].rank;
    }
    return ranks;
  }

  void for_each(Ranks ranks, const auto& visit) const {
    for (; ranks != 0; ranks &= ranks - 1) {
      visit(positions_[group_->items[std::countr_zero(ranks)]]);
    }
  }

  Ranks those_with(const Node& expression, Ranks active, const auto& is_wanted) {
    Ranks found = 0;
    for_each(active, [&](const Position& at) {
      found |= is_wanted(evaluator_.scalar(expression, at)) ? Ranks{1} << at.rank : 0;
    });
    return found;
  }

  Ranks those_with(const Node& condition, Ranks active) {
    return those_with(condition, active, [](Wide value) { return value != 0; });
  }

  void count_trip(size_t& trips) const {
    if (++trips > tree_.most_trips) {
      throw Undefined{"a loop does not end"};
    }
  }

  // Gives the work-items that reach the statement's end.
  Ranks execute(const Node& node, Ranks active) {
    switch (active == 0 ? Kind::literal : node.kind) {
      case Kind::block:
        return run_block(node, active);
      case Kind::declare:
        memory_.begin_life(node.index);
        if (!node.children.empty()) {
          assign(node[0], active, [&](const Position&) { return memory_.place_of(node.index); });
        }
        return active;
      case Kind::assign:
        assign(node[1], active, [&](const Position& at) { return evaluator_.place(node[0], at); });
        return active;
      case Kind::call:
        call(node, active);
        return active;
      case Kind::branch: {
        const Ranks taking = those_with(node[0], active);
        const Ranks after_first = execute(node[1], taking);
        return after_first | execute(node[2], active & ~taking);
      }
      case Kind::choice:
        return run_choice(node, active);
      case Kind::for_loop:
      case Kind::while_loop:
      case Kind::do_loop:
        return run_loop(node, active);
      case Kind::break_out:
        breaking_ |= active;
        return 0;
      case Kind::go_on:
        continuing_ |= active;
        return 0;
      case Kind::goto_start:
      case Kind::goto_end:
        jumping_[{node.index, node.kind}] |= active;
        return 0;
      case Kind::return_now:
        for_each(node.children.empty() ? 0 : active, [&](const Position& at) {
          std::ranges::copy(evaluator_.value(node[0], at), &(*returned_)[at.rank * node[0].type.bytes]);
        });
        return 0;
      case Kind::barrier:
        callers_among(active, collective::Scope::work_group);
        memory_.order(node.index);
        return active;
      case Kind::sub_group_barrier:  // It is taken to order no memory, so nothing depends on who shares a sub-group.
        callers_among(active, collective::Scope::sub_group);
        return active;
      case Kind::async_copy:
        copy(node, active);
        return active;
      case Kind::print:
        throw Undefined{"printf is reached"};
      default:
        return 0;
    }
  }

  Ranks run_block(const Node& block, Ranks active) {
    const auto arrivals = [&](Kind jump) {
      return block.index == 0 ? 0 : std::exchange(jumping_[{block.index, jump}], 0);
    };
    Ranks done = 0;
    for (size_t trips = 0; active != 0; active = arrivals(Kind::goto_start)) {
      count_trip(trips);
      for (const Node& statement : block.children) {
        active = execute(statement, active);
      }
      done |= active;
      for (const Node& statement : block.children) {
        if (statement.kind == Kind::declare) {
          memory_.end_life(statement.index);
        }
      }
    }
    return done | arrivals(Kind::goto_end);
  }

  Ranks run_choice(const Node& choice, Ranks active) {
    const std::span<const Node> arms = std::span(choice.children).subspan(1);
    std::vector<Ranks> entering;
    for (const Node& arm : arms) {
      entering.push_back(
          arm.values.empty() ? 0 : those_with(choice[0], active, [&](Wide value) { return value == arm.values[0]; }));
      active &= ~entering.back();
    }
    const Ranks outer = std::exchange(breaking_, 0);
    Ranks falling = 0;
    for (size_t index = 0; index < arms.size(); ++index) {
      falling |= arms[index].values.empty() ? std::exchange(active, 0) : entering[index];
      falling = execute(arms[index][0], falling);
    }
    return active | falling | std::exchange(breaking_, outer);
  }

  Ranks run_loop(const Node& loop, Ranks active) {
    const Ranks outer_breaking = std::exchange(breaking_, 0);
    const Ranks outer_continuing = std::exchange(continuing_, 0);
    const bool has_head = loop.kind == Kind::for_loop;
    active = has_head ? execute(loop[2], active) : active;
    Ranks done = 0;
    for (size_t trips = 0; active != 0; count_trip(trips)) {
      const Ranks staying = trips == 0 && loop.kind == Kind::do_loop ? active : those_with(loop[0], active);
      done |= active & ~staying;
      active = execute(loop[1], staying);
      active |= std::exchange(continuing_, 0);
      active = has_head ? execute(loop[3], active) : active;
    }
    continuing_ = outer_continuing;
    return done | std::exchange(breaking_, outer_breaking);
  }

  void assign(const Node& value, Ranks active, const auto& target_of) {
    if (value.kind == Kind::collective) {
      return call_together(value, active, target_of);
    }
    const Cells returned = value.kind == Kind::call ? call(value, active) : Cells();
    const size_t bytes = value.type.bytes;
    for_each(active, [&](const Position& at) {
      const Place target = target_of(at);
      if (value.is_place() && target.spoilt_end != 0) {
        require_no_overlap(target, evaluator_.place(value, at), bytes);
      }
      memory_.write(
          target,
          value.kind == Kind::call ? std::span(returned).subspan(at.rank * bytes, bytes) : evaluator_.value(value, at),
          at);
    });
  }

  // C99 6.5.16.1 lets an assignment's two sides overlap only exactly and with one type, which a union could break.
  static void require_no_overlap(const Place& left, const Place& right, size_t bytes) {
    if (left.variable == right.variable && left.offset < right.offset + bytes && right.offset < left.offset + bytes) {
      throw Undefined{"the sides of an assignment overlap"};
    }
  }

  // Gives each rank's result.
  Cells call(const Node& node, Ranks active) {
    const Function& function = tree_.functions[node.index];
    const bool was_restricted = memory_.has_restrictions();
    for (size_t index = 0; index < function.parameters.size(); ++index) {
      pass(node[index], function.parameters[index], active);
    }
    Cells results(function.result.bytes * kMostInGroup);
    Cells* const outer = std::exchange(returned_, &results);
    if (execute(function.body, active) != 0 && !results.empty()) {
      throw Undefined{"a function returns no value"};
    }
    returned_ = outer;
    std::ranges::for_each(function.parameters, [&](size_t parameter) { memory_.end_life(parameter); });
    if (!was_restricted) {
      memory_.lift_restrictions();
    }
    return results;
  }

  void pass(const Node& argument, size_t parameter, Ranks active) {
    memory_.begin_life(parameter);
    const Place target = memory_.place_of(parameter);
    for_each(active, [&](const Position& at) {
      if (!tree_.variables[parameter].type.access.is_restrict) {
        return memory_.write(target, evaluator_.value(argument, at), at);
      }
      Place pointer = evaluator_.pointer(argument, at);
      pointer.restriction = memory_.restrict(pointer);
      memory_.write(target, evaluator_.value_of(pointer), at);
    });
  }

  // The work-group or the sub-groups that are here, each of them whole.
  std::vector<const CallGroup*> callers_among(Ranks active, collective::Scope scope) const {
    std::vector<const CallGroup*> found;
    for (const CallGroup& callers : scope == collective::Scope::sub_group ? sub_groups_ : std::span(group_, 1)) {
      const Ranks all = callers.group == group_->group ? ranks_of(callers) : 0;
      if ((all & active) != 0 && (all & active) != all) {
        throw Undefined{"only some work-items reach a barrier or a collective"};
      }
      if ((all & active) != 0) {
        found.push_back(&callers);
      }
    }
    return found;
  }

  void call_together(const Node& node, Ranks active, const auto& target_of) {
    const Type type = node.type.number;
    for (const CallGroup* callers : callers_among(active, node.function->scope)) {
      collective::Call together{type, callers->standing, std::vector(callers->items.size(), true)};
      for (const size_t item : callers->items) {
        together.x.push_back(lane_bits(evaluator_.scalar(node[0], positions_[item]), type.element));
      }
      const std::vector<collective::Outcome> results = node.function->reference(together);
      for (size_t rank = 0; rank < results.size(); ++rank) {
        const Position& at = positions_[callers->items[rank]];
        const Place target = target_of(at);
        memory_.write(target, evaluator_.value_of(type, results[rank].value()), at);
      }
    }
  }

  void copy(const Node& node, Ranks active) {
    callers_among(active, collective::Scope::work_group);
    const Position& first = positions_[group_->items.front()];
    const auto arguments = [&](const Position& at) {
      const Place to = evaluator_.pointer(node[0], at);
      const Place from = evaluator_.pointer(node[1], at);
      return std::tuple{to.variable, to.offset, from.variable, from.offset, evaluator_.scalar(node[2], at)};
    };
    const auto common = arguments(first);
    for_each(active, [&](const Position& at) {
      if (arguments(at) != common) {
        throw Undefined{"the arguments of an async copy differ between work-items"};
      }
    });
    const Place to = evaluator_.pointer(node[0], first);
    memory_.copy_for_group(to, evaluator_.pointer(node[1], first), std::get<4>(common) * node[0].type.part().bytes,
                           first);
  }

  const Tree& tree_;
  std::vector<CallGroup> groups_;
  std::span<const CallGroup> sub_groups_;
  std::vector<Position> positions_;
  Memory memory_;
  Evaluator evaluator_;
  const CallGroup* group_ = nullptr;
  // Those that are on their way to the end of the innermost loop or switch, to its next trip, and to labels.
  Ranks breaking_ = 0;
  Ranks continuing_ = 0;
  std::map<std::pair<size_t, Kind>, Ranks> jumping_;
  Cells* returned_ = nullptr;
};

}  // namespace

Results interpret(const Tree& tree, std::span<const CallGroup> sub_groups, const Observer& observer) {
  if (volume(tree.range.local) > kMostInGroup) {
    throw std::logic_error("a program's work-groups are too large to interpret");
  }
  return Interpreter(tree, sub_groups, observer).run();
}

bool stores_something(const Results& results) {
  return std::ranges::any_of(results,
                             [](const auto& output) { return std::ranges::min(output.second) < kIndeterminate; });
}

std::optional<Undefined> flaw_of(const Tree& tree, std::span<const CallGroup> sub_groups) {
  try {
    interpret(tree, sub_groups);
    return std::nullopt;
  } catch (const Undefined& flaw) {
    return flaw;
  }
}

std::vector<CallGroup> sub_groups_of_size(const Range& range, size_t size) {
  const std::vector<CallGroup> groups = collective::work_groups_of(range);
  const auto most = static_cast<uint32_t>(size);
  std::vector<collective::Membership> memberships(range.items());
  for (const CallGroup& group : groups) {
    for (uint32_t rank = 0; rank < group.items.size(); ++rank) {
      memberships[group.items[rank]] = {rank / most, rank % most, most};
    }
  }
  return collective::sub_groups_of(groups, memberships);
}

}  // namespace gauntlet::program
