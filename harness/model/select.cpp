#include "model/select.h"

#include <fnmatch.h>

#include <algorithm>
#include <map>

#include "base/text.h"

namespace gauntlet {
namespace {

// Plain names are looked up and only globs are tried one by one, so a list of many thousand names stays quick.
class Patterns {
 public:
  explicit Patterns(const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns) {
      (pattern.find_first_of("*?[") == std::string::npos ? names_ : globs_)[pattern] = std::nullopt;
    }
  }

  // The lowest level at which a pattern selects the case.
  std::optional<Level> match(const Case& one) {
    if (names_.empty() && globs_.empty()) {
      return std::nullopt;
    }
    const std::string test(one.test);
    const std::string name = one.name();
    std::optional<Level> lowest;
    const auto found = [&](std::optional<Level>& pattern, Level level) {
      pattern = std::min(pattern.value_or(level), level);
      lowest = std::min(lowest.value_or(level), level);
    };
    if (const auto entry = names_.find(name); entry != names_.end()) {
      found(entry->second, Level::quick);
    }
    if (const auto entry = names_.find(test); entry != names_.end()) {
      found(entry->second, one.level);
    }
    for (auto& [glob, level] : globs_) {
      if (fnmatch(glob.c_str(), name.c_str(), 0) == 0 || fnmatch(glob.c_str(), test.c_str(), 0) == 0) {
        found(level, one.level);
      }
    }
    return lowest;
  }

  std::optional<Level> lowest_match(const std::string& pattern) const {
    return names_.contains(pattern) ? names_.at(pattern) : globs_.at(pattern);
  }

 private:
  std::map<std::string, std::optional<Level>> names_;
  std::map<std::string, std::optional<Level>> globs_;
};

class Closest {
 public:
  explicit Closest(std::string_view wanted) : wanted_(lower_case(wanted)) {}

  void consider(const std::string& name) {
    if (const size_t distance = edit_distance(wanted_, lower_case(name)); distance < distance_) {
      distance_ = distance;
      name_ = name;
    }
  }
  std::optional<std::string> name() const { return name_; }

 private:
  std::string wanted_;
  size_t distance_ = 2 + wanted_.size() / 4;
  std::optional<std::string> name_;
};

}  // namespace

Selection select_cases(const Catalogue& catalogue, const Query& query) {
  Patterns wanted(query.patterns);
  Patterns excluded(query.excluded);
  Selection selection;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const Case one = catalogue.describe(id);
    const std::optional<Level> level = query.patterns.empty() ? one.level : wanted.match(one);
    if (level && *level <= query.level && !excluded.match(one)) {
      selection.cases.push_back(id);
    }
  }
  for (const std::string& pattern : query.patterns) {
    if (const std::optional<Level> level = wanted.lowest_match(pattern); !level || *level > query.level) {
      selection.unmatched.push_back({pattern, level});
    }
  }
  return selection;
}

std::set<std::string> test_names(const Catalogue& catalogue) {
  std::set<std::string> names;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    names.emplace(catalogue.describe(id).test);
  }
  return names;
}

std::optional<std::string> closest_name(const Catalogue& catalogue, std::string_view mistyped) {
  Closest test(parse_case_name(mistyped).test);
  for (const std::string& name : test_names(catalogue)) {
    test.consider(name);
  }
  if (!test.name() || mistyped.find('/') == std::string_view::npos) {
    return test.name();
  }
  Closest full(mistyped);
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    if (const Case one = catalogue.describe(id); one.test == test.name()) {
      full.consider(one.name());
    }
  }
  return full.name() ? full.name() : test.name();
}

}  // namespace gauntlet
