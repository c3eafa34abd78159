#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "model/result.h"

namespace gauntlet {

// A driver's known failures, by case name.
using Baseline = std::map<std::string, Status>;

// Reads lines of `name,Fail`, `name,Crash` and `name,Timeout`, also as deqp-runner writes them in its results.
// Throws UsageError, with the file and the line.
Baseline read_baseline(const std::filesystem::path& path);

}  // namespace gauntlet
