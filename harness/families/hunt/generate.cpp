#include "families/hunt/generate.h"

#include <algorithm>

#include "base/text.h"
#include "families/hunt/draft.h"

namespace gauntlet::hunt {

namespace {

using Kind = Node::Kind;

// Optimisers look for these around any operation, so every program has them.
constexpr auto kCommonTests =
    std::to_array<std::string_view>({"shr", "shl", "and", "lt", "eq", "add", "convert_int", "ternary"});

// They keep a kernel's parameters and local memory within what every full-profile device has.
constexpr size_t kMostBuffers = 36;
constexpr size_t kMostUniforms = 2;
constexpr size_t kMostExchanges = 3;
constexpr size_t kMostOutputs = 20;

const ValueSet& all_values_of(Type type) {
  return value_set(Values::any, bits_of(type.element), is_signed(type.element));
}

class Generator {
 public:
  Generator(const Vocabulary& vocabulary, uint64_t seed, uint64_t number)
      : random_(seed, formatted("hunt/{}", number), Scalar::i32) {
    // Each program draws on a few kinds and types only. So they meet each other often, and most programs are free of
    // any one fault.
    const bool takes_optional = one_in(8);
    std::vector<const Vocabulary::Kind*> all;
    for (const Vocabulary::Kind& kind : vocabulary.kinds()) {
      all.insert(all.end(), kind.is_optional && !takes_optional ? 0 : std::min<size_t>(kind.tests.size(), 3), &kind);
      if (std::ranges::any_of(kCommonTests, [&](std::string_view test) { return kind.tests.contains(test); })) {
        common_kinds_.push_back(&kind);
      }
    }
    std::generate_n(std::back_inserter(kinds_), 3 + random_.below(6), [&] { return pick(all); });
    const int width = one_in(2) ? 1 : pick(kWidths);
    std::generate_n(std::back_inserter(types_), 2, [&] { return Type{pick(kIntegerScalars), width}; });
  }

  Tree generate() {
    const bool is_large = one_in(24);
    const size_t wanted = is_large ? 60 + random_.below(60) : 4 + random_.below(16);
    const bool has_structure = is_large || one_in(2);
    for (size_t tries = 0; (tries < 20 * wanted || open_.empty()) && count_operations(draft_.tree()) < wanted;
         ++tries) {
      const size_t start = draft_.size();
      const size_t subject = open_.empty() || one_in(is_large ? 4 : 8) ? new_subject() : old_subject();
      const std::optional<size_t> added =
          has_structure && one_in(4) ? add_structure(subject) : add_operation(subject, start);
      if (added) {
        settle(start, *added);
      } else {
        draft_.cut_to(start);
      }
    }
    Tree tree = draft_.tree();
    for (size_t outputs = 0; outputs < kMostOutputs && !open_.empty(); ++outputs, open_.pop_back()) {
      tree.nodes[open_.back()].is_stored = true;
    }
    tree.nodes.at(pick(usable_)).is_stored = true;
    return pruned(std::move(tree));
  }

 private:
  bool one_in(uint64_t count) { return random_.below(count) == 0; }

  template <typename List>
  typename List::value_type pick(const List& list) {
    return list[random_.below(list.size())];
  }

  // Values that nothing has used yet stay open, and are stored in the end.
  void settle(size_t start, size_t added) {
    const std::vector<bool> varies = loop_bodies(draft_.tree());
    for (size_t index = start; index < draft_.size(); ++index) {
      const Node& node = draft_[index];
      const size_t observed = node.kind == Kind::record ? 3 : node.operands.size();
      std::ranges::for_each(std::span(node.operands).first(observed),
                            [&](size_t operand) { std::erase(open_, operand); });
      if (!varies[index] && node.kind != Kind::literal) {
        usable_.push_back(index);
      }
    }
    open_.push_back(added);
  }

  size_t old_subject() { return one_in(4) ? pick(usable_) : one_in(2) ? open_.back() : pick(open_); }

  size_t new_subject() {
    const Type type = pick(types_);
    if (!type.is_vector() && one_in(10)) {
      return new_id(type);
    }
    return new_leaf(type, all_values_of(type), one_in(6));
  }

  size_t new_id(Type type) { return *draft_.add({.kind = Kind::id, .type = type, .detail = random_.below(2)}); }

  size_t new_leaf(Type type, const ValueSet& values, bool is_literal) {
    const bool is_uniform = one_in(10) && draft_.count(Kind::uniform) < kMostUniforms;
    const Kind variable = is_uniform                                  ? Kind::uniform
                          : draft_.count(Kind::buffer) < kMostBuffers ? Kind::buffer
                                                                      : Kind::literal;
    return draft_.add_leaf(is_literal ? Kind::literal : variable, type, values, random_);
  }

  template <typename Wanted>
  std::optional<size_t> existing(const Wanted& wanted) {
    std::vector<size_t> found;
    std::ranges::copy_if(one_in(2) ? open_ : usable_, std::back_inserter(found),
                         [&](size_t index) { return wanted(draft_[index].type); });
    return found.empty() ? std::nullopt : std::optional(pick(found));
  }

  size_t value_of(Type type, const ValueSet& values) {
    const std::optional<size_t> shared = one_in(2) ? existing([&](Type other) { return other == type; }) : std::nullopt;
    return shared ? *shared : new_leaf(type, values, one_in(2));
  }

  size_t value_of(Type type) { return value_of(type, all_values_of(type)); }

  // For a condition, a count or an index.
  size_t scalar() {
    const std::optional<size_t> shared = existing([](Type type) { return !type.is_vector(); });
    if (shared && !draft_.has_collapsed(*shared)) {
      return *shared;
    }
    return one_in(2) ? new_id({Scalar::u32}) : new_leaf({Scalar::u32}, all_values_of({Scalar::u32}), false);
  }

  // Leaves from `first_new` on are its own, so their values may still change.
  std::optional<size_t> add_operation(size_t subject, size_t first_new, std::optional<Type> result = std::nullopt) {
    const Vocabulary::Kind& kind = *pick(one_in(3) ? common_kinds_ : kinds_);
    const auto uses = kind.uses.find(draft_[subject].type);
    if (uses == kind.uses.end()) {
      return std::nullopt;
    }
    // A minor row is another spelling of one that is there already, so it gets a second draw against it.
    Vocabulary::Use use = pick(uses->second);
    use = use.overload->operation->is_minor ? pick(uses->second) : use;
    const Overload& overload = *use.overload;
    if (result && overload.result != *result) {
      return std::nullopt;
    }
    std::vector<size_t> operands;
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      operands.push_back(operand == use.operand ? subject
                                                : value_of(overload.operands[operand], *overload.values[operand]));
    }
    const bool is_folded =
        std::ranges::all_of(operands, [&](size_t operand) { return draft_[operand].kind == Kind::literal; });
    const std::optional<size_t> added = draft_.add_repaired(overload, operands, first_new, random_);
    return added && !is_folded && draft_.has_collapsed(*added) && !one_in(16) ? std::nullopt : added;
  }

  // Up to so many operations in a row, the last of which has the type again. Nothing else uses them.
  size_t add_chain(size_t subject, size_t length) {
    size_t last = subject;
    for (size_t tries = 0; length > 0 && tries < 40; ++tries) {
      const size_t start = draft_.size();
      if (const std::optional<size_t> added =
              add_operation(last, start, length == 1 ? std::optional(draft_[subject].type) : std::nullopt)) {
        last = *added;
        --length;
      } else {
        draft_.cut_to(start);
      }
    }
    return draft_[last].type == draft_[subject].type ? last : subject;
  }

  std::optional<size_t> add_structure(size_t subject) {
    const Type type = draft_[subject].type;
    const auto any_value = [&] { return value_of(pick(types_).with(pick(kIntegerScalars))); };
    // The operands are made in the order of the braces.
    switch (random_.below(7)) {
      case 0:
      case 1:
        return add_branch(subject);
      case 2:
      case 3:
        return add_loop(subject);
      case 4:
        return draft_.add({Kind::array,
                           type,
                           {scalar(), scalar(), value_of(type), subject, value_of(type), subject, value_of(type)}});
      case 5:
        return draft_.add({Kind::record, type, {scalar(), subject, value_of(type), any_value(), any_value()}});
      default:
        if (draft_.count(Kind::exchange) == kMostExchanges) {
          return std::nullopt;
        }
        return draft_.add({.kind = Kind::exchange,
                           .type = type,
                           .operands = {subject},
                           .detail = 1 + random_.below(draft_.tree().group - 1)});
    }
  }

  // Each draw is a statement, since compilers differ in the order of a call's arguments.
  std::optional<size_t> add_branch(size_t subject) {
    const Type type = draft_[subject].type;
    const size_t condition = scalar();
    const size_t taken = add_chain(subject, 1 + random_.below(3));
    const size_t other_length = random_.below(3);
    const size_t other = add_chain(value_of(type), other_length);
    return draft_.add({Kind::branch, type, {condition, taken, other}});
  }

  std::optional<size_t> add_loop(size_t subject) {
    const Type type = draft_[subject].type;
    const size_t trips = scalar();
    const size_t carried = *draft_.add({Kind::carried, type, {subject}});
    const size_t next = add_chain(carried, 1 + random_.below(3));
    const std::optional<size_t> loop =
        next == carried ? std::nullopt : draft_.add({Kind::loop, type, {trips, carried, next}});
    return loop && draft_.has_collapsed(*loop) ? std::nullopt : loop;
  }

  Random random_;
  Draft draft_{128, size_t{16} << random_.below(3)};
  std::vector<const Vocabulary::Kind*> kinds_;
  std::vector<const Vocabulary::Kind*> common_kinds_;
  std::vector<Type> types_;
  std::vector<size_t> usable_;
  std::vector<size_t> open_;
};

}  // namespace

Tree generate(const Vocabulary& vocabulary, uint64_t seed, uint64_t number) {
  return Generator(vocabulary, seed, number).generate();
}

}  // namespace gauntlet::hunt
