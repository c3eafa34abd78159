#include "os/usage.h"

#include <ctime>

namespace gauntlet {

double seconds_in(const rusage& usage) {
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

double process_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

uint64_t peak_memory_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<uint64_t>(usage.ru_maxrss) * 1024;
}

double UsageMeter::lap() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  const double seconds = process_seconds() + seconds_in(children);
  return seconds - std::exchange(counted_seconds_, seconds);
}

}  // namespace gauntlet
