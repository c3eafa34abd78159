#include "base/thread_pool.h"

#include <algorithm>
#include <utility>

namespace gauntlet {

ThreadPool::~ThreadPool() {
  const std::scoped_lock lock(mutex_);
  body_ = nullptr;
  ++round_;
  round_started_.notify_all();
}

void ThreadPool::run(size_t chunks, const Body& body) {
  std::unique_lock lock(mutex_);
  while (threads_.size() + 1 < std::min(size_, chunks)) {
    threads_.emplace_back([this, thread = threads_.size() + 1, round = round_] { serve(thread, round); });
  }
  body_ = &body;
  chunks_ = chunks;
  next_ = 1;  // The caller takes the first chunk, so a single one stays on its thread.
  busy_ = threads_.size();
  ++round_;
  lock.unlock();
  round_started_.notify_all();
  drain(0);
  lock.lock();
  round_ended_.wait(lock, [&] { return busy_ == 0; });
  if (first_error_) {
    std::rethrow_exception(std::exchange(first_error_, nullptr));
  }
}

void ThreadPool::overlap(std::function<void()> side_task, const std::function<void()>& work) {
  side_task_ = std::move(side_task);
  try {
    work();
  } catch (...) {
    side_task_ = nullptr;
    throw;
  }
  do_side_task();
}

void ThreadPool::do_side_task() {
  if (side_task_) {
    std::exchange(side_task_, nullptr)();
  }
}

void ThreadPool::serve(size_t thread, uint64_t last_round) {
  for (std::unique_lock lock(mutex_);; ++last_round) {
    round_started_.wait(lock, [&] { return round_ != last_round; });
    if (body_ == nullptr) {
      return;
    }
    lock.unlock();
    drain(thread);
    lock.lock();
    if (--busy_ == 0) {
      round_ended_.notify_one();
    }
  }
}

void ThreadPool::drain(size_t thread) {
  try {
    if (thread == 0) {
      do_side_task();
    }
    for (size_t chunk = thread == 0 ? 0 : next_++; chunk < chunks_; chunk = next_++) {
      (*body_)(chunk, thread);
    }
  } catch (...) {
    next_ = chunks_;
    const std::scoped_lock lock(mutex_);
    first_error_ = first_error_ ? first_error_ : std::current_exception();
  }
}

}  // namespace gauntlet
