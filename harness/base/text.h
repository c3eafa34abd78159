#pragma once

#include <fmt/core.h>

#include <ctime>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

// fmt::format, with the implementation compiled once. The shared libfmt would load libstdc++ into the driver's process,
// and the header-only one costs seconds in every file.
template <typename... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

std::string join(std::span<const std::string> parts, std::string_view separator);
// The entries of an initialiser in C. Lines after the first start with the indent.
std::string wrapped_list(std::span<const std::string> entries, std::string_view indent = "    ");
std::vector<std::string> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

// "2026-03-01T17:05:00".
std::string utc_text(std::time_t time);

// "1 case", "2 cases".
std::string counted(size_t count, std::string_view noun);

// Outside text made safe for a terminal: what is not a visible character of UTF-8, a space, a newline or a tab is
// written as \xNN.
std::string printable(std::string_view text);

// At most `limit` bytes of the text, and a note of how many were left out.
std::string capped(std::string_view text, size_t limit);

// One word of a POSIX shell command. It is printable, whatever the text holds.
std::string shell_word(std::string_view text);

// The number of single-character edits between two texts.
size_t edit_distance(std::string_view from, std::string_view to);

}  // namespace gauntlet
