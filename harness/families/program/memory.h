#pragma once

#include <map>

#include "families/program/tree.h"

namespace gauntlet::program {

// Why a program has no one right result.
struct Undefined {
  std::string_view reason;
  const Node* operation = nullptr;  // If that is what is not defined for its operands.
};

// A byte of memory, or one of these.
using Cell = uint16_t;
using Cells = std::vector<Cell>;
inline constexpr Cell kIndeterminate = 0x100;
inline constexpr Cell kUntouched = 0x200;  // It is as the launch left it before the kernel started.

// What a place or a pointer refers to.
struct Place {
  size_t variable = SIZE_MAX;  // That is a null pointer.
  size_t offset = 0;
  size_t begin = 0;  // The array or the member that it must not leave.
  size_t end = 0;
  size_t life = 0;         // Of the variable.
  size_t restriction = 0;  // The restrict parameter that it is based on.
  // A store to a member of a union leaves the bytes beyond that member indeterminate.
  size_t spoilt_begin = 0;
  size_t spoilt_end = 0;
};

// The memory of one launch, whose work-groups run one after the other. It throws Undefined for an access that is out of
// bounds, too late, part of a race, or against a promise of `restrict`.
class Memory {
 public:
  explicit Memory(const Tree& tree);

  void start_group();
  // All work-items have met at a barrier.
  void order(size_t fences);

  // For the variables of functions.
  void begin_life(size_t variable);
  void end_life(size_t variable) { objects_[variable].life = 0; }
  Place place_of(size_t variable) const;

  // For as long as some function with a restrict parameter runs.
  size_t restrict(const Place& target);
  bool has_restrictions() const { return !restricted_.empty(); }
  void lift_restrictions();

  std::span<const Cell> read(const Place& place, size_t bytes, const Position& by);
  void write(const Place& place, std::span<const Cell> cells, const Position& by);
  // By no work-item in particular.
  void copy_for_group(const Place& to, const Place& from, size_t bytes, const Position& any);

  // Takes the variable's contents again.
  void refresh(size_t variable, size_t offset, size_t bytes);
  // Before the launch.
  void initialise(size_t variable, Cells cells) { objects_[variable].cells = std::move(cells); }
  Cells take(size_t variable) { return std::move(objects_[variable].cells); }

 private:
  // Who has used a byte since the last barrier: nobody, a rank plus one, or several.
  struct Users {
    uint8_t writer = 0;
    uint8_t reader = 0;
  };
  static constexpr uint8_t kSeveral = UINT8_MAX;

  struct Object {
    Cells cells;
    size_t stride = 0;  // Between the work-items' copies of a private one.
    size_t slice = 0;   // Of each owner.
    size_t life = 0;
    std::vector<Users> users;  // Of a slice that a work-group shares.
  };

  struct RestrictedUse {
    size_t restriction;
    bool is_written = false;
    bool is_mixed = false;
  };

  static void note_use(std::span<Users> bytes, bool writes, uint8_t user);
  std::span<Cell> reach(const Place& place, size_t bytes, const Position& by, bool writes, uint8_t user);
  void check_restrictions(const Place& place, size_t first_cell, size_t bytes, bool writes);

  const Tree& tree_;
  std::vector<Object> objects_;
  size_t lives_ = 1;
  std::vector<size_t> restricted_;  // The variable of each restriction.
  std::map<std::pair<size_t, size_t>, RestrictedUse> restricted_uses_;
};

}  // namespace gauntlet::program
