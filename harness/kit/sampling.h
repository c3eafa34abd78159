#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "base/random.h"
#include "model/release.h"

// Which cases run below the exhaustive level.
//
// A case is as new as the newest of its row, situation and shape. A family samples once for each release, from the
// tables as that release had them, and keeps the levels of the cases that were new in it. So nothing that is added
// later can move a case.
namespace gauntlet {

// Those that the tables' entries name.
std::set<Release> releases_in(const auto&... tables) {
  std::set<Release> releases;
  (std::ranges::for_each(tables, [&](const auto& entry) { releases.insert(entry.since); }), ...);
  return releases;
}

// A table as a release had it.
template <typename Table>
auto entries_in(Release release, const Table& table) {
  std::vector<const typename Table::value_type*> entries;
  for (const auto& entry : table) {
    if (entry.since <= release) {
      entries.push_back(&entry);
    }
  }
  return entries;
}

// A place in a rotation. Types, widths and shapes take turns to be sampled, and each row starts at another turn, so the
// rows of an area together cover what no single one does.
class Turn {
 public:
  explicit Turn(size_t number) : number_(number) {}

  // Starts that bear no relation to each other, one for each name. The levels of released cases follow from these very
  // hashes, so none can change.
  static Turn of(std::string_view name) { return Turn(fixed_hash(name) % kStarts); }
  Turn with(std::string_view name) const { return Turn(fixed_hash(name, number_) % kStarts); }
  static Turn of(std::string_view test, std::string_view row, std::string_view space) {
    return Turn(fixed_hash(space, fixed_hash(row, fixed_hash(test))) >> 32);
  }

  // True for one turn in so many, and for none if that is 0.
  bool is_due(size_t period) const { return period != 0 && number_ % period == 0; }
  const auto& choice(const auto& items) const { return items[number_ % items.size()]; }
  size_t rounds(size_t period) const { return number_ / period; }

  Turn operator+(size_t turns) const { return Turn(number_ + turns); }
  // Gives this turn, and moves on.
  Turn take() { return Turn(number_++); }

 private:
  static constexpr size_t kStarts = 1000;

  size_t number_;
};

}  // namespace gauntlet
