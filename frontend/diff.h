#pragma once

#include <optional>

#include "app/main.h"

namespace gauntlet {

// `list_path` gets the names of the cases that fail anew, or in another way. Throws UsageError.
ExitCode diff_journals(const std::string& before_path, const std::string& after_path,
                       const std::optional<std::string>& list_path);

}  // namespace gauntlet
