#include "report/gate.h"

#include <re2/set.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {

struct ExpressionList::Matcher : RE2::Set {
  using Set::Set;
};

ExpressionList::ExpressionList(const std::string& path) : lines_(read_list_file(path)) {
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(int64_t{256} << 20);
  matcher_ = std::make_shared<Matcher>(options, RE2::UNANCHORED);
  for (const ListLine& line : lines_) {
    if (std::string error; matcher_->Add(line.text, &error) < 0) {
      throw UsageError(formatted("{}: not a regular expression: {}", line.place, capped(error, 200)));
    }
  }
  if (!matcher_->Compile()) {
    throw UsageError(formatted("the expressions of {} need more than the limit of 256 MiB", path));
  }
}

std::vector<int> ExpressionList::matching_lines(const std::string& name) const {
  std::vector<int> lines;
  if (!empty()) {
    matcher_->Match(name, &lines);
  }
  return lines;
}

std::vector<std::optional<std::string>> GateFiles::paths() const {
  std::vector<std::optional<std::string>> all{flakes, skips};
  all.insert(all.end(), baselines.begin(), baselines.end());
  return all;
}

Gate::Gate(const GateFiles& files)
    : baseline(read_baselines(files.baselines)),
      flakes(files.flakes ? ExpressionList(*files.flakes) : ExpressionList()),
      skips(files.skips ? ExpressionList(*files.skips) : ExpressionList()) {}

Result Gate::judged(Result result, const std::string& conditions) const {
  const auto listed = baseline.statuses.find(result.name);
  result.baseline = listed == baseline.statuses.end() ? std::nullopt : std::optional(listed->second);
  result.known_as.clear();
  if (result.baseline == result.status) {
    const Way& known = baseline.ways.at(result.name);
    result.values_vary |= result.mismatch && !known.kind.empty() && known.values.empty();
    result.known_as = known.differs_from(way_of(result, conditions)) ? known.text() : "";
  }
  result.may_flake = flakes.matches(result.name);
  for (Result& incident : result.incidents) {
    const auto known = baseline.statuses.find(incident.name);
    const bool is_listed =
        known != baseline.statuses.end() && incident.name == kSizeIncident && is_failure(incident.status);
    incident.baseline = is_listed ? std::optional(known->second) : std::nullopt;
    incident.may_flake = incident.name == kChanceIncident &&
                         std::ranges::any_of(incident.partners, [&](const auto& name) { return flakes.matches(name); });
  }
  return result;
}

}  // namespace gauntlet
