#pragma once

#include "report/amendment.h"

namespace gauntlet {

// The faults in our own baselines of one driver, in all of its versions.
class ShippedFindings {
 public:
  explicit ShippedFindings(const std::string& platform);

  // The one that lists most of these failures, unless that is only a small part of them.
  std::optional<Finding> matching(const std::vector<const Result*>& failures) const;

 private:
  std::map<std::pair<std::string, Status>, std::vector<std::string>> titles_;  // By case.
};

// The build embeds baselines/*.txt, and docs/findings.md.
const std::map<std::string_view, std::string_view>& shipped_baseline_files();
std::string_view shipped_page(std::string_view path);

}  // namespace gauntlet
