#include "families/program/evaluator.h"

#include <utility>

namespace gauntlet::program {
namespace {

void encode_bits(uint64_t bits, std::span<Cell> cells) {
  for (Cell& cell : cells) {
    cell = bits & UINT8_MAX;
    bits >>= 8;
  }
}

uint64_t decode_bits(std::span<const Cell> cells) {
  uint64_t bits = 0;
  for (size_t byte = 0; byte < cells.size(); ++byte) {
    if (cells[byte] >= kIndeterminate) {
      throw Undefined{"an indeterminate value is read"};
    }
    bits |= uint64_t{cells[byte]} << (8 * byte);
  }
  return bits;
}

// As an initialiser leaves what it does not name. Of a union, that is the first member alone.
void fill_with_zeros(const DataType& type, std::span<Cell> cells) {
  if (!type.is_aggregate()) {
    std::ranges::fill(cells.first(type.bytes), 0);
  }
  const size_t parts = type.kind == DataType::Kind::overlay ? 1 : type.is_aggregate() ? type.count() : 0;
  for (size_t index = 0; index < parts; ++index) {
    fill_with_zeros(type.part(index), cells.subspan(type.offset_of(index)));
  }
}

// To an object inside what it referred to.
void narrow(Place& place, size_t outer_bytes, size_t offset, size_t bytes) {
  if (place.offset + outer_bytes > place.end) {
    throw Undefined{"an access is out of bounds"};
  }
  place.begin = place.offset += offset;
  place.end = place.begin + bytes;
}

}  // namespace

template <typename Evaluate>
void Evaluator::mending(const Position& at, const Evaluate& evaluate) {
  at_ = &at;
  for (int tries = 0;; ++tries) {
    reads_.clear();
    evaluate();
    const std::optional<Slip> slip = std::exchange(slip_, std::nullopt);
    if (slip && !observer_.mend) {
      throw Undefined{"an operation is not defined for its operands", slip->operation};
    }
    if (!slip || !observer_.mend(*slip, tries)) {
      return;
    }
    for (const InputRead& read : slip->reads) {
      memory_.refresh(read.variable, read.leaf.offset, read.leaf.type.bytes());
    }
  }
}

Wide Evaluator::scalar(const Node& node, const Position& at) {
  Wide found = 0;
  mending(at, [&] { found = compute_scalar(node); });
  return found;
}

Place Evaluator::place(const Node& node, const Position& at) {
  Place found;
  mending(at, [&] { found = locate(node); });
  return found;
}

Place Evaluator::pointer(const Node& node, const Position& at) {
  Place found;
  mending(at, [&] { found = follow(node); });
  return found;
}

std::span<const Cell> Evaluator::value(const Node& node, const Position& at) {
  cells_.resize(node.type.bytes);
  mending(at, [&] { fill(node, cells_); });
  return cells_;
}

std::span<const Cell> Evaluator::value_of(const Place& pointer) {
  cells_.resize(sizeof(uint64_t));
  encode(pointer, cells_);
  return cells_;
}

std::span<const Cell> Evaluator::value_of(Type type, Wide scalar) {
  cells_.resize(type.bytes());
  encode_bits(scalar, cells_);
  return cells_;
}

void Evaluator::encode(const Place& pointer, std::span<Cell> cells) {
  encode_bits(pointers_.size(), cells);
  pointers_.push_back(pointer);
}

void Evaluator::fill(const Node& node, std::span<Cell> cells) {
  if (node.type.is_number()) {
    Lanes lanes;
    compute(node, lanes);
    const Type type = node.type.number;
    const size_t size = bytes_of(type.element);
    for (int lane = 0; lane < type.width; ++lane) {
      encode_bits(lanes[lane], cells.subspan(lane * size, size));
    }
    std::ranges::fill(cells.subspan(type.width * size), kIndeterminate);
  } else if (node.type.is_pointer()) {
    encode(follow(node), cells);
  } else if (node.kind == Kind::initialiser) {
    std::ranges::fill(cells, kIndeterminate);
    if (node.type.kind != DataType::Kind::overlay) {
      fill_with_zeros(node.type, cells);
    }
    for (size_t child = 0; child < node.children.size(); ++child) {
      fill(node[child], cells.subspan(node.type.offset_of(node.values[child]), node[child].type.bytes));
    }
  } else {
    std::ranges::copy(memory_.read(locate(node), cells.size(), *at_), cells.begin());
  }
}

Place Evaluator::locate(const Node& node) {
  if (node.kind == Kind::variable) {
    return memory_.place_of(node.index);
  }
  const DataType& whole = node[0].type;
  Place found = whole.is_pointer() ? follow(node[0]) : locate(node[0]);
  if (node.kind == Kind::element) {
    if (whole.is_array()) {
      narrow(found, whole.bytes, 0, whole.bytes);
    }
    const Wide offset = found.offset + compute_scalar(node[1]) * node.type.bytes;
    if (offset < found.begin || offset > found.end || found.life == 0) {
      throw Undefined{"a pointer leaves its array"};
    }
    found.offset = offset;
  } else if (node.kind != Kind::pointee) {
    if (whole.kind == DataType::Kind::overlay) {
      found.spoilt_begin = found.offset + node.type.bytes;
      found.spoilt_end = found.offset + whole.bytes;
    }
    narrow(found, whole.bytes, node.kind == Kind::lane ? node.index * node.type.bytes : whole.offset_of(node.index),
           node.type.bytes);
  }
  return found;
}

Place Evaluator::follow(const Node& node) {
  switch (node.kind) {
    case Kind::literal:
      return {};
    case Kind::cast:
      return follow(node[0]);
    case Kind::address: {
      const Place target = locate(node[0]);
      if (target.spoilt_end != 0) {
        throw Undefined{"a pointer into a union may break the rules of aliasing"};
      }
      return target;
    }
    default: {
      const Place target = pointers_.at(decode_bits(memory_.read(locate(node), node.type.bytes, *at_)));
      if (target.life != 0 && target.life != memory_.place_of(target.variable).life) {
        throw Undefined{"a pointer is null, or its object has ended"};
      }
      return target;
    }
  }
}

void Evaluator::load(const Node& node, Lanes& lanes) {
  const Type type = node.type.number;
  const Place source = locate(node);
  const std::span<const Cell> cells = memory_.read(source, type.bytes(), *at_);
  const size_t size = bytes_of(type.element);
  for (int lane = 0; lane < type.width; ++lane) {
    lanes[lane] = wrapped(decode_bits(cells.subspan(lane * size, size)), type.element);
  }
  if (const Variable& variable = tree_.variables[source.variable];
      variable.is_drawn && variable.owner == Variable::Owner::item) {
    reads_.push_back({source.variable, {source.offset, type}});
  }
}

void Evaluator::operate(const Node& node, Lanes& lanes) {
  const Overload& overload = *node.overload;
  const size_t first_read = reads_.size();
  unsigned undefined = 0;
  Item operands;
  for (size_t operand = 0; operand < kMaxOperands; ++operand) {
    operands[operand][0] = 0;
    if (operand < overload.arity) {
      compute(node[operand], operands[operand]);
      for (int lane = 0; lane < overload.operands[operand].width; ++lane) {
        undefined |= overload.values[operand]->holds(operands[operand][lane]) ? 0 : 1U << lane;
      }
    }
  }
  const bool has_valid_operands = undefined == 0;
  for (int lane = 0; lane < overload.result.width; ++lane) {
    const Evaluation result =
        has_valid_operands ? evaluate(*overload.operation, overload.lane(operands, lane)) : Evaluation{Domain::defined};
    undefined |= result.domain == Domain::defined ? 0 : 1U << lane;
    lanes[lane] = result.domain == Domain::defined ? result.value : 0;
  }
  if (undefined != 0 && !slip_) {
    slip_ = {&node, undefined, at_->item, {reads_.begin() + first_read, reads_.end()}};
  }
}

Wide Evaluator::answer(const Node& node) {
  const Wide axis = node.children.empty() ? 0 : compute_scalar(node[0]);
  return axis < at_->range->dimensions ? node.query->answer(*at_, axis) : node.query->past_the_last.value();
}

Wide Evaluator::relate(const Node& node) {
  const Place left = follow(node[0]);
  const Place right = follow(node[1]);
  if (left.variable != right.variable) {
    // One object may lie right after another.
    const auto is_past_the_end = [](const Place& place) { return place.life != 0 && place.offset == place.end; };
    if (node.kind != Kind::same_place || is_past_the_end(left) || is_past_the_end(right)) {
      throw Undefined{"pointers to different objects are compared"};
    }
    return 0;
  }
  const Wide distance = (Wide{left.offset} - right.offset) / node[0].type.part().bytes;
  return node.kind == Kind::distance ? distance
                                     : static_cast<Wide>(node.kind == Kind::same_place ? distance == 0 : distance < 0);
}

Wide Evaluator::compute_scalar(const Node& node) {
  Lanes lanes;
  compute(node, lanes);
  return lanes[0];
}

void Evaluator::compute(const Node& node, Lanes& lanes) {
  switch (node.kind) {
    case Kind::literal:
      std::ranges::copy(node.values, lanes.begin());
      break;
    case Kind::operation:
      operate(node, lanes);
      break;
    case Kind::query:
      lanes[0] = answer(node);
      break;
    case Kind::size_of:
      lanes[0] = node[0].type.bytes;
      break;
    case Kind::misalignment:
      lanes[0] = follow(node[0]).offset % node[0].type.part().alignment;
      break;
    case Kind::same_place:
    case Kind::earlier_place:
    case Kind::distance:
      lanes[0] = relate(node);
      break;
    default:
      load(node, lanes);
  }
  if (&node == observer_.watched) {
    observer_.note_value(at_->item, lanes);
  }
}

}  // namespace gauntlet::program
