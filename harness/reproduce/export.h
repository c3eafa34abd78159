#pragma once

#include <filesystem>
#include <map>

#include "model/catalogue.h"

namespace gauntlet {

struct ExportSummary {
  size_t files = 0;
  size_t cases = 0;
  std::map<std::string, size_t> left_out;  // Cases, by what the format cannot express.
};

// Writes a piglit file for each test, element type and set of requirements. It needs no device. Throws UsageError.
ExportSummary export_cases(const Catalogue& catalogue, std::span<const CaseId> selected, uint64_t seed,
                           const std::filesystem::path& folder);

}  // namespace gauntlet
