#include "report/tally.h"

#include <algorithm>

#include "base/text.h"

namespace gauntlet {

void Tally::add(const Result& result) {
  ++total;
  const Verdict verdict = verdict_of(result);
  if (verdict == Verdict::known) {
    ++known;
  } else if (verdict == Verdict::unexpected_pass) {
    ++unexpected_passes;
  } else if (verdict == Verdict::listed_flake) {
    ++listed_flakes;
  } else if (result.is_flake()) {
    ++flakes;
  } else {
    ++by_status[static_cast<size_t>(result.status)];
  }
  if (result.status == Status::skip) {
    ++skip_reasons[result.message];
  }
  failing_incidents += std::ranges::count_if(result.incidents, fails_the_run);
  reruns += result.rerun ? 1 : 0;
  add_up(setbacks, result.setbacks);
}

uint64_t Tally::failures() const {
  return failing_incidents + total - known - listed_flakes - count(Status::pass) - count(Status::skip) -
         count(Status::warn);
}

std::string Tally::text() const {
  std::vector<std::string> parts;
  const auto mention = [&](uint64_t number, std::string_view what) {
    if (number != 0 || parts.empty()) {
      parts.push_back(formatted("{} {}", number, what));
    }
  };
  for (size_t status = 0; status < by_status.size(); ++status) {
    mention(by_status[status], kStatusNames[status]);
  }
  mention(flakes, "flake");
  mention(listed_flakes, "listed flake");
  mention(known, "known to fail");
  mention(unexpected_passes, "unexpected pass");
  return formatted("{}: {}", counted(total, "case"), join(parts, ", "));
}

}  // namespace gauntlet
