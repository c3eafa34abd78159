#pragma once

#include <vector>

#include "model/select.h"

namespace gauntlet {

// The selected cases, ascending. A pattern that matches nothing throws UsageError, with a hint at what was meant.
std::vector<CaseId> select_or_explain(const Catalogue& catalogue, const Query& query);

// With this flag a binary calls send_test_names(), for another that is looking for a test.
inline constexpr std::string_view kTestNamesFlag = "--internal-test-names";
void send_test_names(const Catalogue& catalogue);

}  // namespace gauntlet
