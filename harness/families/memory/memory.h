#pragma once

#include <string>
#include <vector>

#include "families/memory/row.h"
#include "kit/floats.h"
#include "model/launch.h"

namespace gauntlet::memory {

// A place in an array, as references see it. Adding to it steps over elements, as in C.
struct Pointer {
  size_t array;
  size_t first_lane;
  Type type;

  Pointer operator+(size_t elements) const { return lane(elements * type.stored_lanes()); }
  Pointer lane(size_t index) const { return {array, first_lane + index, type}; }
};

// The host's model of one case's arrays during one launch. It remembers where each lane of an output came from.
class Memory {
 public:
  // `contents` has the first bytes of each array.
  Memory(const Row& row, Arrays arrays, std::vector<Bytes> contents, const Capabilities& caps);

  const Row& row() const { return row_; }
  const Arrays& arrays() const { return arrays_; }
  const Bytes& initial(size_t array) const { return initial_[array]; }

  void copy(const Pointer& to, const Pointer& from, size_t lanes, size_t work_item);
  void spoil(const Pointer& start, size_t lanes);
  void concede(const Pointer& start, size_t lanes, const char* warning);

  // What an output has to hold, what it may hold instead, and which lanes start with data.
  Expectation expectation(size_t array) const;

  // The work-item that wrote a lane, or else the one that it belongs to.
  size_t writer(size_t array, size_t lane) const;
  Provenance provenance(size_t array, size_t lane) const;

 private:
  struct Trace {
    enum class State : uint8_t { kept, written, spoilt };

    State state = State::kept;
    uint8_t vector_lane = 0;
    uint8_t from_array = 0;
    uint32_t work_item = 0;
    uint32_t from_lane = 0;
    uint64_t from_bits = 0;
    const char* warning = nullptr;
  };

  void add_allowances(Expectation& expectation, size_t lane, const Trace& trace) const;

  const Row& row_;
  Arrays arrays_;
  FloatRules of_float_;
  Rounding rounding_;
  std::vector<Bytes> initial_;
  std::vector<Bytes> current_;
  std::vector<std::vector<Trace>> traces_;  // Of the outputs.
  std::vector<bool> is_read_;
};

// Where a work-item is in a launch.
struct Position {
  size_t i;       // Its number in the launch: group by group, and in the order of `lid` within one.
  size_t lid;     // Its linear id in the group.
  size_t size;    // Of its group.
  size_t items;   // Of the launch.
  size_t serial;  // Like i, but counted over all of the case's launches.
  size_t group;   // Counted in the same way.
};

// What a reference works with.
class WorkItem : public Position {
 public:
  WorkItem(const Position& position, Memory& memory) : Position(position), memory_(memory) {}

  Pointer operator[](std::string_view array) const;
  size_t choice(std::string_view name) const;

  // Between floating types that differ it converts. To or from bytes, it counts lanes of the other type.
  void copy(const Pointer& to, const Pointer& from, size_t lanes) { memory_.copy(to, from, lanes, i); }

  // Any value will do in these lanes.
  void spoil(const Pointer& start, size_t lanes) { memory_.spoil(start, lanes); }

  // Any value will do in these lanes, but one other than that last copied there gives the warning.
  void concede(const Pointer& start, size_t lanes, const char* warning) { memory_.concede(start, lanes, warning); }

  // `*to = *from`, which may change the padding of a 3-vector.
  void assign(const Pointer& to, const Pointer& from);

 private:
  Memory& memory_;
};

}  // namespace gauntlet::memory
