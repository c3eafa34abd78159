#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "report/list_file.h"
#include "report/way.h"

namespace gauntlet {

// Starts a line that says how a case fails. To deqp-runner it is a comment.
inline constexpr std::string_view kWayMark = "#= ";

// A driver's known failures.
struct Baseline {
  struct Line {
    std::string text;  // A case's name, unless it is a comment. A blank line is an empty comment.
    bool is_comment = false;
  };

  std::map<std::string, Status> statuses;  // By case name.
  std::map<std::string, Way> ways;         // Of those that have one.
  Release release;                         // The latest whose cases it answers for.
  std::string path;
  std::vector<Line> layout;  // Of the file, without the lines of its version and its ways.
};

// Reads lines of `name,Fail`, `name,Crash` and `name,Timeout`, also as deqp-runner writes them in its results.
// Throws UsageError, with the file and the line.
Baseline parse_baseline(std::span<const ListLine> lines);
Baseline read_baseline(const std::filesystem::path& path);

// Where two list a case, the later one holds. The release and the path are those of the newest.
Baseline read_baselines(std::span<const std::string> paths);

}  // namespace gauntlet
