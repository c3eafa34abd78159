#include "families/program/data_type.h"

#include <stdexcept>

#include "base/bytes.h"

namespace gauntlet::program {
namespace {

DataType made_of(DataType::Kind kind, std::vector<DataType> parts) {
  DataType type;
  type.kind = kind;
  type.parts = std::move(parts);
  type.alignment = type.natural_alignment();
  return type;
}

void add_leaves(const DataType& type, size_t offset, std::vector<Leaf>& leaves) {
  if (type.is_number()) {
    leaves.push_back({offset, type.number});
  }
  for (size_t index = 0; type.is_aggregate() && index < type.count(); ++index) {
    add_leaves(type.part(index), offset + type.offset_of(index), leaves);
  }
}

}  // namespace

size_t DataType::offset_of(size_t index) const {
  if (kind != Kind::structure) {
    return is_array() ? index * part().bytes : 0;
  }
  return index == 0 ? 0 : round_up(offset_of(index - 1) + parts[index - 1].bytes, parts[index].alignment);
}

size_t DataType::natural_alignment() const {
  return std::ranges::max_element(parts, {}, &DataType::alignment)->alignment;
}

DataType array_of(DataType element, size_t length) {
  DataType type = made_of(DataType::Kind::array, {std::move(element)});
  type.length = length;
  type.bytes = length * type.part().bytes;
  return type;
}

DataType struct_of(std::vector<DataType> members, size_t least_alignment) {
  DataType type = made_of(DataType::Kind::structure, std::move(members));
  type.alignment = std::max(type.alignment, least_alignment);
  type.bytes = round_up(type.offset_of(type.count() - 1) + type.parts.back().bytes, type.alignment);
  return type;
}

DataType union_of(std::vector<DataType> members) {
  if (!std::ranges::all_of(members, is_dense)) {
    throw std::logic_error("a member of a union has padding");
  }
  DataType type = made_of(DataType::Kind::overlay, std::move(members));
  type.bytes = round_up(std::ranges::max_element(type.parts, {}, &DataType::bytes)->bytes, type.alignment);
  return type;
}

DataType pointer_to(DataType pointee, Access access) {
  DataType type = made_of(DataType::Kind::pointer, {std::move(pointee)});
  type.access = access;
  type.bytes = type.alignment = sizeof(uint64_t);
  return type;
}

bool is_dense(const DataType& type) {
  size_t filled = 0;
  for (const Leaf& leaf : leaves_of(type)) {
    if (leaf.offset != filled) {
      return false;
    }
    filled += leaf.type.width * bytes_of(leaf.type.element);
  }
  return filled == type.bytes;
}

bool is_assignable(const DataType& to, const DataType& from) {
  if (!to.is_pointer() || !from.is_pointer()) {
    return to == from && !to.is_array();
  }
  const Access wide = to.access;
  const Access narrow = from.access;
  const bool keeps_space =
      wide.space == narrow.space || (wide.space == Space::generic && narrow.space != Space::constant);
  // C99 takes an array of const elements for another type.
  const bool keeps_qualifiers = to.part().is_array()
                                    ? wide.is_const == narrow.is_const && wide.is_volatile == narrow.is_volatile
                                    : (wide.is_const || !narrow.is_const) && (wide.is_volatile || !narrow.is_volatile);
  return to.part() == from.part() && keeps_space && keeps_qualifiers;
}

std::vector<Leaf> leaves_of(const DataType& type) {
  std::vector<Leaf> leaves;
  add_leaves(type, 0, leaves);
  return leaves;
}

}  // namespace gauntlet::program
