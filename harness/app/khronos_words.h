#pragma once

#include "app/options.h"

namespace gauntlet {

// Takes the Khronos CTS's device words and `randomize` out of the patterns, and reads its environment variables where
// no argument says otherwise. Throws UsageError.
void apply_khronos_words(Options& options);

// Where its variables ask for the results as JSON.
std::optional<std::string> khronos_results_path();

}  // namespace gauntlet
