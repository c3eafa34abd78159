#pragma once

#include "families/program/memory.h"

namespace gauntlet::program {

// A number that was read from a work-item's own drawn input.
struct InputRead {
  size_t variable;
  Leaf leaf;
};

// An operation that is not defined for its operands.
struct Slip {
  const Node* operation;
  unsigned lanes;  // A bit for each.
  size_t item;
  std::vector<InputRead> reads;  // Those that its operands come from.
};

// Follows a run. Without one, a slip makes the program undefined.
struct Observer {
  // It may change the inputs that were read, and then says so: the expression is tried again. Otherwise the run goes
  // on with zeros.
  std::function<bool(const Slip&, int tries)> mend;
  const Node* watched = nullptr;
  std::function<void(size_t item, const Lanes&)> note_value;  // Of the watched expression.
};

// Works out expressions, for one work-item at a time.
class Evaluator {
 public:
  Evaluator(const Tree& tree, Memory& memory, const Observer& observer)
      : tree_(tree), memory_(memory), observer_(observer) {}

  Wide scalar(const Node& node, const Position& at);
  Place place(const Node& node, const Position& at);
  Place pointer(const Node& node, const Position& at);
  // Of any type, as memory would hold it. It lasts until the next call.
  std::span<const Cell> value(const Node& node, const Position& at);
  std::span<const Cell> value_of(const Place& pointer);
  std::span<const Cell> value_of(Type type, Wide scalar);

 private:
  template <typename Evaluate>
  void mending(const Position& at, const Evaluate& evaluate);

  void compute(const Node& node, Lanes& lanes);
  Wide compute_scalar(const Node& node);
  void load(const Node& node, Lanes& lanes);
  void operate(const Node& node, Lanes& lanes);
  Wide answer(const Node& node);
  Wide relate(const Node& node);
  Place locate(const Node& node);
  Place follow(const Node& node);
  void fill(const Node& node, std::span<Cell> cells);
  void encode(const Place& pointer, std::span<Cell> cells);

  const Tree& tree_;
  Memory& memory_;
  const Observer& observer_;
  const Position* at_ = nullptr;
  std::vector<InputRead> reads_;
  std::optional<Slip> slip_;
  Cells cells_;
  std::vector<Place> pointers_{Place{}};  // In memory, a pointer is a number in this list.
};

}  // namespace gauntlet::program
