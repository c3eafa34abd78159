#pragma once

#include <string_view>
#include <vector>

#include "base/types.h"

namespace gauntlet::program {

enum class Space : uint8_t { of_item, local, global, constant, generic };

// As OpenCL C spells them. A pointer with no space is generic.
inline constexpr std::array<std::string_view, 5> kSpaceNames{"private", "local", "global", "constant", "generic"};
constexpr std::string_view name_of(Space space) { return kSpaceNames[static_cast<size_t>(space)]; }

// Where an object is, and how it may be reached.
struct Access {
  Space space = Space::of_item;
  bool is_const = false;
  bool is_volatile = false;
  bool is_restrict = false;  // Of the pointer itself.

  bool is_read_only() const { return is_const || space == Space::constant; }
  bool operator==(const Access&) const = default;
};

// A type of OpenCL C. Structs and unions that look alike are one type.
struct DataType {
  enum class Kind : uint8_t { none, number, array, structure, overlay, pointer };  // An overlay is a union.

  Kind kind = Kind::none;
  Type number;
  std::vector<DataType> parts;  // The members, or else the one element or pointee.
  size_t length = 0;            // Of an array.
  Access access;                // Of a pointer.
  size_t bytes = 0;             // A pointer takes 8 on the host, so its size is never asked of a device.
  size_t alignment = 1;

  DataType() = default;
  DataType(Type type) : kind(Kind::number), number(type), bytes(type.bytes()), alignment(bytes) {}

  bool is_number() const { return kind == Kind::number; }
  bool is_scalar() const { return is_number() && !number.is_vector(); }
  bool is_array() const { return kind == Kind::array; }
  bool is_pointer() const { return kind == Kind::pointer; }
  bool is_record() const { return kind == Kind::structure || kind == Kind::overlay; }
  bool is_aggregate() const { return is_array() || is_record(); }

  // Of an aggregate's members or elements.
  size_t count() const { return is_array() ? length : parts.size(); }
  const DataType& part(size_t index = 0) const { return parts[is_record() ? index : 0]; }
  size_t offset_of(size_t index) const;
  // What its members ask for. An attribute may raise `alignment` above it.
  size_t natural_alignment() const;

  bool operator==(const DataType&) const = default;
};

inline constexpr Type kInt{Scalar::i32};
inline constexpr Type kUint{Scalar::u32};

DataType array_of(DataType element, size_t length);
DataType struct_of(std::vector<DataType> members, size_t least_alignment = 1);
// The members have to be dense.
DataType union_of(std::vector<DataType> members);
DataType pointer_to(DataType pointee, Access access);

// Every byte of it belongs to one lane of one number, so it can be read as another type.
bool is_dense(const DataType& type);

// Without a cast.
bool is_assignable(const DataType& to, const DataType& from);

// A number in an object.
struct Leaf {
  size_t offset;
  Type type;
};
// A union has those of all its members.
std::vector<Leaf> leaves_of(const DataType& type);

}  // namespace gauntlet::program
