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
  if (ran == 0 || elapsed - last_shown_ < (columns_ != 0 ? kRedrawPeriod : kLinePeriod)) {
    return;
  }
  last_shown_ = elapsed;
  const uint64_t left = cases_ - tally.total;
  const std::string state = formatted("{}/{} cases, {} failing, {} left", tally.total, cases_, tally.failures(),
                                      duration_text(elapsed * left / ran));
  if (columns_ == 0) {
    out_ << state << '\n' << std::flush;
    return;
  }
  const std::string bar = formatted("[{:{}}] {}", std::string(kBarWidth * ran / (ran + left), '#'), kBarWidth, state);
  out_ << kEraseLine << bar.substr(0, columns_ - 1) << std::flush;
}

void Progress::clear() {
  if (columns_ != 0) {
    out_ << kEraseLine;
  }
}

}  // namespace gauntlet
