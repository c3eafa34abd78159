#include "model/select.h"

#include <fnmatch.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "model/cover.h"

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

  // False if no case of the test can match.
  bool may_match(std::string_view test) const {
    const std::string start = std::string(test) + '/';
    const auto next = names_.lower_bound(start);
    return names_.contains(std::string(test)) || (next != names_.end() && next->first.starts_with(start)) ||
           std::ranges::any_of(globs_, [&](const auto& entry) {
             const std::string fixed = entry.first.substr(0, entry.first.find_first_of("*?[\\"));
             return start.starts_with(fixed) || fixed.starts_with(start);
           });
  }

  // The lowest level at which a pattern selects the case.
  std::optional<Level> match(const Outline& one, const std::string& name) {
    const std::string test(one.test);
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

// Visits the cases of the tests that are wanted. Asking once for each run of a test's cases keeps start-up short.
template <typename Wants, typename Visit>
void for_cases_of(const Catalogue& catalogue, const Wants& wants, const Visit& visit) {
  std::string_view test;
  bool is_wanted = false;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const Outline one = catalogue.outline(id);
    if (one.test != test) {
      test = one.test;
      is_wanted = wants(test);
    }
    if (is_wanted) {
      visit(id, one);
    }
  }
}

// The level from which on a case runs. Below the default level, that is up to the sample.
class Levels {
 public:
  Levels(const Catalogue& catalogue, Level wanted) : catalogue_(catalogue), is_sampled_(wanted == Level::quick) {}

  Outline of(CaseId id, Outline one) {
    if (is_sampled_ && one.level != Level::exhaustive) {
      const auto [family, place] = catalogue_.locate(id);
      if (!samples_.contains(family)) {
        samples_[family] = quick_sample(*family);
      }
      one.level = std::ranges::binary_search(samples_[family], place) ? Level::quick : Level::standard;
    }
    return one;
  }

 private:
  const Catalogue& catalogue_;
  bool is_sampled_;
  std::map<const Family*, std::vector<size_t>> samples_;
};

using CasesByLevel = std::map<Level, std::vector<CaseId>>;

void add_aliased(const std::map<std::string, CasesByLevel>& aliased, Level wanted, std::vector<CaseId>& cases) {
  for (const auto& [name, levels] : aliased) {
    for (const auto& [level, ids] : levels) {
      if (level <= std::max(wanted, levels.begin()->first)) {
        cases.insert(cases.end(), ids.begin(), ids.end());
      }
    }
  }
}

// For the patterns that match nothing of the quick level's sample. It leaves those that match no plain case either.
void add_plain_cases(const Catalogue& catalogue, Selection& selection) {
  std::vector<std::string> patterns;
  for (const UnmatchedPattern& unmatched : selection.unmatched) {
    patterns.insert(patterns.end(), unmatched.found_at == Level::standard ? 1 : 0, unmatched.pattern);
  }
  Patterns wanted(patterns);
  for_cases_of(
      catalogue, [&](std::string_view test) { return wanted.may_match(test); },
      [&](CaseId id, const Outline& one) {
        if (one.level == Level::quick && wanted.match(one, catalogue.describe(id).name())) {
          selection.cases.push_back(id);
        }
      });
  std::erase_if(selection.unmatched, [&](const UnmatchedPattern& unmatched) {
    return unmatched.found_at == Level::standard && wanted.lowest_match(unmatched.pattern);
  });
}

}  // namespace

AliasIndex::AliasIndex(std::vector<Alias> aliases) : aliases_(std::move(aliases)) {
  for (size_t index = 0; index < aliases_.size(); ++index) {
    for (const std::string& test : aliases_[index].tests) {
      by_test_.emplace(test, index);
    }
  }
}

std::set<std::string> AliasIndex::names_for(const std::string& case_name) const {
  const size_t slash = case_name.find('/');
  std::set<std::string> names;
  for (auto [entry, end] = by_test_.equal_range(case_name.substr(0, slash)); entry != end; ++entry) {
    if (const Alias& alias = aliases_[entry->second]; fnmatch(alias.glob.c_str(), &case_name[slash + 1], 0) == 0) {
      names.insert(alias.name);
    }
  }
  return names;
}

Selection select_cases(const Catalogue& catalogue, const Query& query) {
  const bool wants_all = query.patterns.empty() && query.aliases.empty();
  Patterns wanted(query.patterns);
  const AliasIndex aliases(query.aliases);
  std::map<std::string, CasesByLevel> aliased;
  Levels levels(catalogue, query.level);
  Selection selection;
  for_cases_of(
      catalogue, [&](std::string_view test) { return wants_all || wanted.may_match(test) || aliases.has_test(test); },
      [&](CaseId id, const Outline& one) {
        const std::string name = wants_all ? "" : catalogue.describe(id).name();
        const Outline placed = levels.of(id, one);
        if (const auto level = wants_all ? placed.level : wanted.match(placed, name); level && *level <= query.level) {
          selection.cases.push_back(id);
        }
        for (const std::string& alias : aliases.names_for(name)) {
          aliased[alias][one.level].push_back(id);
        }
      });
  for (const std::string& pattern : query.patterns) {
    if (const std::optional<Level> level = wanted.lowest_match(pattern); !level || *level > query.level) {
      selection.unmatched.push_back({pattern, level});
    }
  }
  add_aliased(aliased, query.level, selection.cases);
  if (!selection.unmatched.empty()) {
    add_plain_cases(catalogue, selection);
  }
  std::ranges::sort(selection.cases);
  selection.cases.erase(std::unique(selection.cases.begin(), selection.cases.end()), selection.cases.end());
  if (Patterns excluded(query.excluded); !query.excluded.empty()) {
    std::erase_if(selection.cases, [&](CaseId id) {
      return excluded.match(catalogue.outline(id), catalogue.describe(id).name()).has_value();
    });
  }
  if (query.newer_than) {
    std::erase_if(selection.cases, [&](CaseId id) { return catalogue.describe(id).since <= query.newer_than; });
  }
  return selection;
}

std::set<std::string> unknown_cases(const Catalogue& catalogue, std::set<std::string> names) {
  const Patterns listed({names.begin(), names.end()});
  for_cases_of(
      catalogue, [&](std::string_view test) { return listed.may_match(test); },
      [&](CaseId id, const Outline&) { names.erase(catalogue.describe(id).name()); });
  return names;
}

std::set<std::string> test_names(const Catalogue& catalogue) {
  std::set<std::string> names;
  const auto note = [&](std::string_view test) {
    names.emplace(test);
    return false;
  };
  for_cases_of(catalogue, note, [](CaseId, const Outline&) {});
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
  for_cases_of(
      catalogue, [&](std::string_view name) { return name == test.name(); },
      [&](CaseId id, const Outline&) { full.consider(catalogue.describe(id).name()); });
  return full.name() ? full.name() : test.name();
}

}  // namespace gauntlet
