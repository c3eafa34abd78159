#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "report/report.h"

namespace gauntlet {

// A driver's known failures.
struct Baseline {
  std::map<std::string, Status> statuses;  // By case name.
  Release release;                         // Of the suite that wrote it.
  // The file's order: each a case's name, or a comment of the user's.
  std::vector<std::string> layout;
};

// Reads lines of `name,Fail`, `name,Crash` and `name,Timeout`, also as deqp-runner writes them in its results.
// Throws UsageError, with the file and the line.
Baseline read_baseline(const std::filesystem::path& path);

// Brings the file up to date with a run. It keeps its comments, and the lines of cases that do not run.
std::unique_ptr<Report> baseline_report(const std::string& path);

}  // namespace gauntlet
