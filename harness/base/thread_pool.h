#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gauntlet {

// Threads start when they are first needed, and last as long as the pool. Thread 0 is the caller's.
class ThreadPool {
 public:
  using Body = std::function<void(size_t chunk, size_t thread)>;

  explicit ThreadPool(size_t threads) : size_(threads) {}
  ~ThreadPool();

  size_t size() const { return size_; }
  // Calls the body for every chunk below `chunks`, taken in order. The first exception stops the handing out of chunks,
  // and is rethrown once the running ones have ended.
  void run(size_t chunks, const Body& body);
  // Does both. The caller is away on the side task while the other threads begin the work's first run, and then joins
  // them.
  void overlap(std::function<void()> side_task, const std::function<void()>& work);

 private:
  void serve(size_t thread, uint64_t last_round);
  void drain(size_t thread);
  void do_side_task();

  size_t size_;
  std::mutex mutex_;
  std::condition_variable round_started_;
  std::condition_variable round_ended_;
  uint64_t round_ = 0;
  size_t busy_ = 0;
  const Body* body_ = nullptr;  // A round without one ends the threads.
  size_t chunks_ = 0;
  std::atomic<size_t> next_ = 0;
  std::exception_ptr first_error_;
  std::function<void()> side_task_;
  std::vector<std::jthread> threads_;
};

}  // namespace gauntlet
