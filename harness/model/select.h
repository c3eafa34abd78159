#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/catalogue.h"

namespace gauntlet {

struct Query {
  std::vector<std::string> patterns;  // Test names, case names or globs. None selects everything.
  std::vector<std::string> excluded;
  Level level = Level::standard;  // A case that is named in full is selected at any level.
};

struct UnmatchedPattern {
  std::string pattern;
  std::optional<Level> found_at;  // The lowest level at which it would match.
};

struct Selection {
  std::vector<CaseId> cases;  // Ascending.
  std::vector<UnmatchedPattern> unmatched;
};

Selection select_cases(const Catalogue& catalogue, const Query& query);

std::set<std::string> test_names(const Catalogue& catalogue);

// The test or case whose name is closest to a mistyped one, if any is close.
std::optional<std::string> closest_name(const Catalogue& catalogue, std::string_view mistyped);

}  // namespace gauntlet
