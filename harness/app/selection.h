#pragma once

#include <vector>

#include "app/options.h"

namespace gauntlet {

// Adds to the query what --case-list and --rerun-failed select, and the meaning of the Khronos CTS's names.
void complete_query(const Catalogue& catalogue, Options& options);

// Notes on stderr each entry of the gate's files that matches no case.
void report_unused_entries(const Catalogue& catalogue, const Gate& gate);

// The selected cases, ascending. A pattern that matches nothing throws UsageError, with a hint at what was meant.
std::vector<CaseId> select_or_explain(const Catalogue& catalogue, const Query& query);

// With this flag a binary calls send_test_names(), for another that is looking for a test.
inline constexpr std::string_view kTestNamesFlag = "--internal-test-names";
void send_test_names(const Catalogue& catalogue);

}  // namespace gauntlet
