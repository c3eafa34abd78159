#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gauntlet {

struct ListLine {
  std::string text;
  std::string place;  // FILE:LINE, for messages.
};

// Reads a UTF-8 file of one entry a line, of at most 64 MiB. A byte order mark, blank lines, lines that start with #
// and white space around an entry are dropped. Throws UsageError.
std::vector<ListLine> read_list_file(const std::filesystem::path& path);
// With its comments and blank lines.
std::vector<ListLine> read_list_lines(const std::filesystem::path& path);

// The same for a text that is at hand. `source` names it in messages.
std::vector<ListLine> list_lines_in(std::string_view text, const std::string& source);

}  // namespace gauntlet
