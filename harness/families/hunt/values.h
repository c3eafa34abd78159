#pragma once

#include "families/hunt/kinds.h"
#include "families/program/writer.h"

namespace gauntlet::hunt {

using program::DataType;
using program::Node;

// Draws the types, places and expressions of one random program, and knows what is in scope.
class ValueDrawer {
 public:
  ValueDrawer(const Repertoire& repertoire, program::Writer& writer);

  bool one_in(uint64_t count) { return random_.below(count) == 0; }
  uint64_t below(uint64_t bound) { return random_.below(bound); }
  const auto& pick(const auto& list) { return list[random_.below(list.size())]; }
  // Whether the program may use what OpenCL C 1.2 lacks.
  bool takes_optional() const { return takes_optional_; }

  Type number_type() { return pick(types_); }
  DataType aggregate_type(int depth = 2);

  // Later expressions may use it. At the end of its scope it is stored, unless they have.
  void offer(Node place, bool may_change = true);
  void in_scope(const program::Write& write);

  // A part of what is in scope, or the whole. Taking one to write makes it unused again.
  std::optional<Node> place(const std::function<bool(const DataType&)>& is_wanted, bool to_write);
  Node value(const DataType& type, const ValueSet* values = nullptr);
  Node aggregate(const DataType& type);
  // A uint below the bound.
  Node index(size_t bound);
  // Of the subject, or else of some value. It may have a setup.
  std::optional<Node> operation(std::optional<Node> subject = std::nullopt);

 private:
  struct Held {
    Node place;
    bool may_change;
    bool is_used = false;
  };

  DataType dense_type(size_t bytes);
  Node descend(Node place, const std::function<bool(const DataType&)>& is_wanted);
  Node leaf(Type type, const ValueSet* values);
  Node subject();

  program::Writer& writer_;
  Random& random_;
  bool takes_optional_;
  std::vector<const OperationKind*> kinds_;
  std::vector<const OperationKind*> common_kinds_;
  std::vector<Type> types_;
  std::vector<Held> held_;
  size_t inputs_ = 0;
  size_t arguments_ = 0;
  size_t outputs_ = 0;
};

}  // namespace gauntlet::hunt
