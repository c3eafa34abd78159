#pragma once

#include "app/main.h"
#include "app/options.h"

namespace gauntlet {

// With none of these, a hunt lasts a minute.
struct HuntLimits {
  std::optional<uint64_t> seconds;
  std::optional<uint64_t> count;
  std::vector<std::string> names;  // Of programs to run again.
};

ExitCode run_hunt(Options options, const HuntLimits& limits);

}  // namespace gauntlet
