#pragma once

#include <sys/resource.h>

#include <cstdint>
#include <utility>

namespace gauntlet {

// Processor time.
struct Usage {
  double own_seconds = 0;
  double driver_seconds = 0;

  Usage& operator+=(const Usage& more) {
    own_seconds += more.own_seconds;
    driver_seconds += more.driver_seconds;
    return *this;
  }
};

double seconds_in(const rusage& usage);

// Of this process.
double process_seconds();
uint64_t peak_memory_bytes();

// Whatever a worker's threads and children use during a call into the driver is the driver's, and the rest is ours.
class UsageMeter {
 public:
  template <typename Call>
  auto in_driver(const Call& call) {
    usage_.own_seconds += lap();
    try {
      auto result = call();
      usage_.driver_seconds += lap();
      return result;
    } catch (...) {
      usage_.driver_seconds += lap();  // A build that is refused has taken its time too.
      throw;
    }
  }

  // Since the last call.
  Usage take() {
    usage_.own_seconds += lap();
    return std::exchange(usage_, {});
  }

 private:
  double lap();

  Usage usage_;
  double counted_seconds_ = 0;
};

}  // namespace gauntlet
