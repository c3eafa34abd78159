#pragma once

#include <string>

#include "report/header.h"

namespace gauntlet {

// How a case fails, beyond its status. A known failure that changes its way may hide a new fault.
struct Way {
  std::string kind;        // Such as "wrong result" or "valid source was refused". Empty for a crash or a timeout.
  std::string values;      // Empty if there are none, or if they vary.
  std::string conditions;  // What the values depend on, besides the driver.

  // "wrong result; gave 1 for 2, 64 wrong in all, checksum 9f3a11c5; seed 1"
  std::string text() const;
  bool differs_from(const Way& other) const;
};

Way parse_way(std::string_view text);
std::string conditions_of(const RunHeader& header);
Way way_of(const Result& result, const std::string& conditions);

}  // namespace gauntlet
