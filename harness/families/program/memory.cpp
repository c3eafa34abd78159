#include "families/program/memory.h"

namespace gauntlet::program {

Memory::Memory(const Tree& tree) : tree_(tree), objects_(tree.variables.size()) {
  for (const size_t index : variables_of(tree)) {
    const Variable& variable = tree.variables[index];
    Object& object = objects_[index];
    const size_t bytes = variable.type.bytes;
    const bool is_private = variable.access.space == Space::of_item;
    object.stride = is_private ? bytes : 0;
    object.slice = bytes / tree.owners(variable.owner);
    object.life = variable.home == Variable::Home::function ? 0 : lives_;
    if (variable.is_input()) {
      object.cells.assign(variable.contents.begin(), variable.contents.end());
    } else {
      object.cells.assign(is_private ? bytes * volume(tree.range.local) : bytes, kUntouched);
    }
    if (variable.access.space == Space::local || (variable.owner == Variable::Owner::group && !variable.is_input())) {
      object.users.resize(object.slice);
    }
  }
}

void Memory::start_group() {
  order(kLocalFence | kGlobalFence);
  for (size_t index = 0; index < objects_.size(); ++index) {
    const Variable& variable = tree_.variables[index];
    Object& object = objects_[index];
    if (variable.access.space == Space::local) {
      std::ranges::fill(object.cells, kIndeterminate);
    } else if (variable.home == Variable::Home::argument && object.life != 0) {
      object.cells.clear();
      for (size_t rank = 0; rank < volume(tree_.range.local); ++rank) {
        object.cells.insert(object.cells.end(), variable.contents.begin(), variable.contents.end());
      }
    }
  }
}

void Memory::order(size_t fences) {
  for (size_t index = 0; index < objects_.size(); ++index) {
    if ((fences & (tree_.variables[index].access.space == Space::local ? kLocalFence : kGlobalFence)) != 0) {
      std::ranges::fill(objects_[index].users, Users{});
    }
  }
}

void Memory::begin_life(size_t variable) {
  objects_[variable].life = ++lives_;
  std::ranges::fill(objects_[variable].cells, kIndeterminate);
}

Place Memory::place_of(size_t variable) const {
  return {.variable = variable, .end = tree_.variables[variable].type.bytes, .life = objects_[variable].life};
}

size_t Memory::restrict(const Place& target) {
  restricted_.push_back(target.variable);
  return restricted_.size();
}

void Memory::lift_restrictions() {
  restricted_.clear();
  restricted_uses_.clear();
}

// Stricter than C99, which would let one restrict pointer be based on another.
void Memory::check_restrictions(const Place& place, size_t first_cell, size_t bytes, bool writes) {
  for (size_t cell = first_cell; cell < first_cell + bytes; ++cell) {
    RestrictedUse& use =
        restricted_uses_.try_emplace({place.variable, cell}, RestrictedUse{place.restriction}).first->second;
    use.is_written |= writes;
    use.is_mixed |= use.restriction != place.restriction;
    if (use.is_written && use.is_mixed) {
      throw Undefined{"a restrict pointer has an alias"};
    }
  }
}

void Memory::note_use(std::span<Users> bytes, bool writes, uint8_t user) {
  const auto is_other = [user](uint8_t earlier) { return earlier != 0 && (earlier != user || user == kSeveral); };
  for (Users& users : bytes) {
    if (is_other(users.writer) || (writes && is_other(users.reader))) {
      throw Undefined{"two work-items race"};
    }
    (writes ? users.writer : users.reader) = !writes && is_other(users.reader) ? kSeveral : user;
  }
}

std::span<Cell> Memory::reach(const Place& place, size_t bytes, const Position& by, bool writes, uint8_t user) {
  if (place.life == 0 || place.life != objects_[place.variable].life) {
    throw Undefined{"a pointer is null, or its object has ended"};
  }
  if (place.offset < place.begin || place.offset + bytes > place.end) {
    throw Undefined{"an access is out of bounds"};
  }
  const Variable& variable = tree_.variables[place.variable];
  Object& object = objects_[place.variable];
  const size_t first_cell = by.rank * object.stride + place.offset;
  const bool is_fixed = variable.access.is_read_only() || variable.initialiser;
  size_t slice_start = 0;
  if (variable.access.space == Space::global && (writes || !is_fixed)) {
    slice_start = object.slice * (variable.owner == Variable::Owner::item ? by.item : by.group);
    if (is_fixed || variable.owner == Variable::Owner::nobody || place.offset < slice_start ||
        place.offset + bytes > slice_start + object.slice) {
      throw Undefined{"global memory is used by another than its owner"};
    }
  }
  if (!object.users.empty()) {
    note_use(std::span(object.users).subspan(place.offset - slice_start, bytes), writes, user);
  }
  if (!is_fixed && std::ranges::find(restricted_, place.variable) != restricted_.end()) {
    check_restrictions(place, first_cell, bytes, writes);
  }
  return std::span(object.cells).subspan(first_cell, bytes);
}

std::span<const Cell> Memory::read(const Place& place, size_t bytes, const Position& by) {
  return reach(place, bytes, by, false, by.rank + 1);
}

void Memory::write(const Place& place, std::span<const Cell> cells, const Position& by) {
  if (place.spoilt_begin < place.spoilt_end) {
    Place rest = place;
    rest.offset = rest.begin = place.spoilt_begin;
    rest.end = place.spoilt_end;
    std::ranges::fill(reach(rest, rest.end - rest.begin, by, true, by.rank + 1), kIndeterminate);
  }
  std::ranges::transform(cells, reach(place, cells.size(), by, true, by.rank + 1).begin(),
                         [](Cell cell) { return std::min(cell, kIndeterminate); });
}

// Once it is waited for, anybody may read what it wrote, and nobody may write there before the next barrier.
void Memory::copy_for_group(const Place& to, const Place& from, size_t bytes, const Position& any) {
  const std::span<const Cell> source = reach(from, bytes, any, false, kSeveral);
  std::ranges::transform(source, reach(to, bytes, any, true, kSeveral).begin(),
                         [](Cell cell) { return std::min(cell, kIndeterminate); });
  for (Users& users : objects_[to.variable].users) {
    users = users.writer == kSeveral ? Users{.reader = kSeveral} : users;
  }
}

void Memory::refresh(size_t variable, size_t offset, size_t bytes) {
  std::copy_n(&tree_.variables[variable].contents[offset], bytes, &objects_[variable].cells[offset]);
}

}  // namespace gauntlet::program
