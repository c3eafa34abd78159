#include "frontend/fault_clock.h"

#include <algorithm>

#include "base/text.h"
#include "report/baseline.h"

namespace gauntlet {

FaultClock::FaultClock(std::string path) : path_(std::move(path)) {
  std::string fault;
  for (const auto& [text, place] : read_list_lines(path_)) {
    if (text.starts_with('#')) {
      fault = text.starts_with(kWayMark) ? fault : trimmed(text.substr(1));
    } else if (const size_t comma = text.find(','); !text.empty() && !text.starts_with(kSizeIncident)) {
      witnesses_.emplace(text.substr(0, comma), Witness{fault, comma != std::string::npos});
      found_[fault];
    }
  }
}

void FaultClock::add(const Result& result, double seconds) {
  for (auto [entry, end] = witnesses_.equal_range(result.name); entry != end; ++entry) {
    if (entry->second.has_to_fail ? is_failure(result.status) : result.status != Status::skip) {
      found_[entry->second.fault] = found_[entry->second.fault].value_or(seconds);
    }
  }
}

std::vector<std::string> FaultClock::summary() const {
  std::vector<double> times;
  std::vector<std::string> lines(1);
  for (const auto& [fault, seconds] : found_) {
    if (seconds) {
      times.push_back(*seconds);
    } else {
      lines.push_back("it misses " + fault);
    }
  }
  std::ranges::sort(times);
  lines.front() =
      formatted("finds {} of {} in {}, after these seconds:", times.size(), counted(found_.size(), "fault"), path_);
  for (const double seconds : times) {
    lines.front() += formatted(" {:.1f}", seconds);
  }
  return lines;
}

}  // namespace gauntlet
