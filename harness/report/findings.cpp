#include "report/findings.h"

#include <algorithm>

#include "base/text.h"
#include "report/baseline.h"

namespace gauntlet {
namespace {

// How a platform's name starts, and how the names of its baselines do.
constexpr auto kDrivers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Portable Computing Language", "pocl"},
    {"Intel", "intel"},
    {"rusticl", "rusticl"},
    {"Oclgrind", "oclgrind"},
    {"NVIDIA", "nvidia"},
});

// The other files beside them hold regular expressions.
bool is_baseline(std::string_view path) { return !path.ends_with("-flakes.txt") && !path.ends_with("-skips.txt"); }

std::string link_to(const std::string& title) {
  const std::string_view page = shipped_page("findings.md");
  std::string label = "[";
  for (const char letter : title) {
    label += letter == '|' ? std::string("\\|") : std::string{letter};
  }
  label += "](";
  const size_t found = page.find(label);
  const std::string_view rest = found == std::string_view::npos ? "findings.md)" : page.substr(found + label.size());
  return formatted("docs/{}", rest.substr(0, rest.find(')')));
}

}  // namespace

ShippedFindings::ShippedFindings(const std::string& platform) {
  const auto* driver = std::ranges::find_if(kDrivers, [&](const auto& row) { return platform.starts_with(row.first); });
  for (const auto& [path, text] : shipped_baseline_files()) {
    if (driver == kDrivers.end() || !path.starts_with(driver->second) || !is_baseline(path)) {
      continue;
    }
    const Baseline baseline = parse_baseline(list_lines_in(text, std::string(path)));
    std::string title;
    for (const Baseline::Line& line : baseline.layout) {
      if (line.is_comment) {
        title = line.text.empty() ? title : trimmed(line.text.substr(1));
      } else if (auto& titles = titles_[{line.text, baseline.statuses.at(line.text)}];
                 std::ranges::count(titles, title) == 0) {
        titles.push_back(title);
      }
    }
  }
}

std::optional<Finding> ShippedFindings::matching(const std::vector<const Result*>& failures) const {
  constexpr size_t kLeastShare = 3;  // A run of the exhaustive level has many cases that no baseline lists.
  std::map<std::string, size_t> votes;
  for (const Result* failure : failures) {
    if (const auto listed = titles_.find({failure->name, failure->status}); listed != titles_.end()) {
      std::ranges::for_each(listed->second, [&](const std::string& title) { ++votes[title]; });
    }
  }
  const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  if (best == votes.end() || best->second * kLeastShare < failures.size()) {
    return std::nullopt;
  }
  return Finding{best->first, link_to(best->first)};
}

}  // namespace gauntlet
