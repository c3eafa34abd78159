#pragma once

#include <map>

#include "report/header.h"

namespace gauntlet {

// A fault that docs/findings.md has.
struct Finding {
  std::string title;
  std::string link;  // To its reproducer, from the top of the source tree.
};

// One bug, as far as the evidence tells.
struct Cause {
  std::string title;
  std::string rule;
  std::optional<Finding> finding;
  std::vector<std::string> cases;  // The simplest first.
};

// What is known only once a run's results are recorded.
struct Amendment {
  std::vector<Cause> causes;
  std::map<std::string, std::string> titles;       // Of their causes, by case.
  std::map<std::string, std::string> reproducers;  // By case.
  std::optional<RunHeader> header;                 // Of a run whose cases were not known beforehand.
  std::string gap;                                 // What else is missing, which keeps the run from passing.

  static Amendment of(std::vector<Cause> found) {
    Amendment amendment{std::move(found)};
    for (const Cause& cause : amendment.causes) {
      for (const std::string& name : cause.cases) {
        amendment.titles[name] = cause.title;
      }
    }
    return amendment;
  }

  void apply_to(Result& result) const {
    for (const auto& [texts, text] : {std::pair{&titles, &result.cause}, {&reproducers, &result.reproducer}}) {
      if (const auto found = texts->find(result.name); found != texts->end()) {
        *text = found->second;
      }
    }
  }
};

}  // namespace gauntlet
