#define FMT_HEADER_ONLY
#include "base/text.h"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace gauntlet {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string wrapped_list(std::span<const std::string> entries, std::string_view indent) {
  std::string text;
  size_t line_start = 0;
  for (const std::string& entry : entries) {
    if (text.size() - line_start > 80) {
      line_start = text.append("\n").append(indent.substr(1)).size();
    }
    text += (text.empty() ? "" : " ") + entry + (&entry == &entries.back() ? "" : ",");
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank{" \t\r\n\0", 5};
  const size_t first = text.find_first_not_of(kBlank);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return lower;
}

std::string utc_text(std::time_t time) { return fmt::format("{:%Y-%m-%dT%H:%M:%S}", fmt::gmtime(time)); }

std::string counted(size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  static const LazyRE2 visible{R"([\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}]+)"};
  std::string safe;
  for (re2::StringPiece rest(text.data(), text.size()); !rest.empty();) {
    const char* const start = rest.data();
    const auto byte = static_cast<unsigned char>(*start);
    if (byte >= 0x80 && RE2::Consume(&rest, *visible)) {
      safe.append(start, rest.data());
      continue;
    }
    safe +=
        std::isprint(byte) != 0 || byte == '\n' || byte == '\t' ? std::string{*start} : formatted("\\x{:02x}", byte);
    rest.remove_prefix(1);
  }
  return safe;
}

std::string capped(std::string_view text, size_t limit) {
  if (text.size() <= limit) {
    return std::string(text);
  }
  return formatted("{}\n({} more bytes left out)", text.substr(0, limit), text.size() - limit);
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("_-./:=+,@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return std::string(text);
  }
  if (printable(text) != text) {
    std::string octal;
    for (const unsigned char byte : text) {
      octal += std::isalnum(byte) != 0 ? std::string(1, byte) : formatted("\\{:03o}", byte);
    }
    return formatted(R"~("$(printf '{}')")~", octal);
  }
  return formatted("'{}'", join(split(text, '\''), R"('\'')"));
}

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column <= to.size(); ++column) {
      const size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace gauntlet
