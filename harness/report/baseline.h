#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <vector>
#include "model/result.h"

namespace gauntlet {

// A driver's known failures.
struct Baseline {
  struct Line {
    std::string text;  // A case's name, unless it is a comment. A blank line is an empty comment.
    bool is_comment = false;
  };

  std::map<std::string, Status> statuses;  // By case name.
  Release release;                         // The latest whose cases it answers for.
  std::vector<Line> layout;                // Of the file, without the line of its version.
};

// Reads lines of `name,Fail`, `name,Crash` and `name,Timeout`, also as deqp-runner writes them in its results.
// Throws UsageError, with the file and the line.
Baseline read_baseline(const std::filesystem::path& path);

}  // namespace gauntlet
