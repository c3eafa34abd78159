#pragma once

#include <vector>

#include "model/select.h"

namespace gauntlet {

// The Khronos CTS's names for the subjects that it shares with us. One that we do not check has no tests.
const std::vector<Alias>& khronos_names();

// Turns patterns that are such names, or `prefix*` of some, into aliases. Throws UsageError for a subject that we lack.
Query with_khronos_names(Query query, const std::set<std::string>& tests);

}  // namespace gauntlet
