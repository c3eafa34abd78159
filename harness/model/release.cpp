#include "model/release.h"

#include <re2/re2.h>

#include "base/text.h"

namespace gauntlet {

std::string Release::text() const { return formatted("{}.{}", major, minor); }

std::optional<Release> parse_release(std::string_view text) {
  static const RE2 version_form(R"((\d+)\.(\d+)(?:\.\d+)?)");
  Release release;
  return RE2::FullMatch(std::string(text), version_form, &release.major, &release.minor) ? std::optional(release)
                                                                                         : std::nullopt;
}

}  // namespace gauntlet
