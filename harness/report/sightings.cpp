#include "report/sightings.h"

#include <algorithm>

#include "base/text.h"
#include "report/failure_text.h"

namespace gauntlet {
namespace {

constexpr size_t kMostCasesInFull = 8;
constexpr size_t kMostTwinsNamed = 8;

uint64_t count_of(const std::vector<Sighting>& sightings, std::optional<Sighting::Kind> kind = {}) {
  uint64_t count = 0;
  for (const Sighting& sighting : sightings) {
    count += sighting.kind == kind.value_or(sighting.kind) ? sighting.count : 0;
  }
  return count;
}

}  // namespace

std::string sightings_text(const std::vector<Sighting>& sightings) {
  std::vector<std::string> lines;
  for (const Sighting& sighting : sightings) {
    lines.insert(lines.end(), {formatted("{} {:>9}  {}", sighting.outcome, sighting.count, sighting.kind_name())});
  }
  return labelled("outcomes", join(lines, "\n"));
}

std::string sightings_summary(const std::map<std::string, std::vector<Sighting>>& cases) {
  using enum Sighting::Kind;
  std::string details;
  size_t overlapping = 0;
  size_t twins = 0;
  size_t telling_twins = 0;
  for (const auto& [name, sightings] : cases) {
    const uint64_t weak = count_of(sightings, reordered);
    overlapping += count_of(sightings, interleaved) + weak != 0 ? 1 : 0;
    twins += std::ranges::count(sightings, reordered, &Sighting::kind) != 0 ? 1 : 0;
    telling_twins += weak != 0 ? 1 : 0;
    if (cases.size() <= kMostCasesInFull) {
      details += formatted("{}\n{}", name, sightings_text(sightings));
    } else if (weak != 0 && telling_twins <= kMostTwinsNamed) {
      details += formatted("  {}: {} of {} reordered\n", name, weak, count_of(sightings));
    }
  }
  return cases.empty() ? ""
                       : formatted("\nLitmus tests: work-items overlapped in {} of {}{}.\n{}", overlapping,
                                   counted(cases.size(), "case"),
                                   twins == 0 ? ""
                                              : formatted(", and {} of {} saw reordering", telling_twins,
                                                          counted(twins, "relaxed twin")),
                                   details);
}

}  // namespace gauntlet
