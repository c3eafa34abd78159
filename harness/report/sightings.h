#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/result.h"

// How litmus tests ended, for a person to read.
namespace gauntlet {

// A line for each outcome.
std::string sightings_text(const std::vector<Sighting>& sightings);

// Of a run's passing cases, by their names. A few are shown in full, and more in sum.
std::string sightings_summary(const std::map<std::string, std::vector<Sighting>>& cases);

}  // namespace gauntlet
