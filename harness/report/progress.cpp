#include "report/progress.h"

#include "base/text.h"

namespace gauntlet {
namespace {

constexpr std::chrono::duration<double> kRedrawPeriod{0.1};
constexpr std::chrono::duration<double> kLinePeriod{10};
constexpr size_t kBarWidth = 24;
constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

std::string duration_text(std::chrono::duration<double> time) {
  const auto seconds = static_cast<uint64_t>(time.count());
  return seconds < 60 ? formatted("{:.1f} s", time.count()) : formatted("{} min {:02} s", seconds / 60, seconds % 60);
}

void Progress::show(const Tally& tally, std::chrono::duration<double> elapsed) {
  // Skips take no time, and would spoil the estimate.
  const uint64_t ran = tally.total - tally.count(Status::skip) - ran_earlier_;
  const uint64_t left = cases_ - tally.total;
  if (ran != 0) {
    show(static_cast<double>(ran) / static_cast<double>(ran + left),
         formatted("{}/{} cases, {} failing, {} left", tally.total, cases_, tally.failures(),
                   duration_text(elapsed * left / ran)),
         elapsed);
  }
}

void Progress::show(double share_done, std::string_view state, std::chrono::duration<double> elapsed) {
  if (elapsed - last_shown_ < (columns_ != 0 ? kRedrawPeriod : kLinePeriod)) {
    return;
  }
  last_shown_ = elapsed;
  if (columns_ == 0) {
    out_ << state << '\n' << std::flush;
    return;
  }
  const std::string bar = formatted(
      "[{:{}}] {}", std::string(static_cast<size_t>(kBarWidth * std::min(share_done, 1.0)), '#'), kBarWidth, state);
  out_ << kEraseLine << bar.substr(0, columns_ - 1) << std::flush;
}

void Progress::clear() {
  if (columns_ != 0) {
    out_ << kEraseLine;
  }
}

}  // namespace gauntlet
