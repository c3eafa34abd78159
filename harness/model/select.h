#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/catalogue.h"

namespace gauntlet {

// Another name for some of the cases of some tests.
struct Alias {
  std::string name;
  std::vector<std::string> tests;
  std::string glob = "*";  // Of TYPE/VARIANT.
};

class AliasIndex {
 public:
  explicit AliasIndex(std::vector<Alias> aliases);

  bool has_test(std::string_view test) const { return by_test_.contains(test); }

  // The names of the aliases that stand for the case.
  std::set<std::string> names_for(const std::string& case_name) const;

 private:
  std::vector<Alias> aliases_;
  std::multimap<std::string, size_t, std::less<>> by_test_;
};

struct Query {
  std::vector<std::string> patterns;  // Test names, case names or globs. None selects everything.
  std::vector<std::string> excluded;
  Level level = Level::standard;      // A case that is named in full is selected at any level.
  std::optional<Release> newer_than;  // It leaves out the cases that this release had.
  std::vector<Alias> aliases;  // One that has no case at the level selects those of the lowest level that has some.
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

// Those of the names that no case has.
std::set<std::string> unknown_cases(const Catalogue& catalogue, std::set<std::string> names);

std::set<std::string> test_names(const Catalogue& catalogue);

// The test or case whose name is closest to a mistyped one, if any is close.
std::optional<std::string> closest_name(const Catalogue& catalogue, std::string_view mistyped);

}  // namespace gauntlet
