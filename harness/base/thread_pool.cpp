#include "base/thread_pool.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace gauntlet {

size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

void parallel_for(size_t chunks, size_t threads, const std::function<void(size_t, size_t)>& body) {
  std::atomic<size_t> next{0};
  std::exception_ptr first_error;
  std::once_flag failed;
  const auto drain = [&](size_t thread) {
    try {
      for (size_t chunk = next++; chunk < chunks; chunk = next++) {
        body(chunk, thread);
      }
    } catch (...) {
      std::call_once(failed, [&] { first_error = std::current_exception(); });
      next = chunks;
    }
  };
  {
    std::vector<std::jthread> pool;
    for (size_t thread = 1; thread < std::min(threads, chunks); ++thread) {
      pool.emplace_back(drain, thread);
    }
    drain(0);
  }
  if (first_error) {
    std::rethrow_exception(first_error);
  }
}

}  // namespace gauntlet
