#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace gauntlet {

// A version of the suite, without its patch number. Rows, situations and shapes name the one that brought them; those
// that name none were there in 0.3.
struct Release {
  int major = 0;
  int minor = 3;

  std::string text() const;
  auto operator<=>(const Release&) const = default;
};

// From "0.4" or "0.4.1".
std::optional<Release> parse_release(std::string_view text);

}  // namespace gauntlet
