#include "os/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

namespace gauntlet {
namespace {

std::atomic<int> received_signal{0};
std::atomic<int> wake_up{-1};
constexpr auto kNever = std::chrono::steady_clock::time_point::max();
std::atomic<std::chrono::steady_clock::time_point> end_of_time{kNever};

void on_signal(int signal) {
  received_signal = signal;
  eventfd_write(wake_up, 1);
}

}  // namespace

TimeLimit::TimeLimit(std::chrono::steady_clock::time_point end) { end_of_time = end; }
TimeLimit::~TimeLimit() { end_of_time = kNever; }

void catch_interrupts() {
  wake_up = eventfd(0, EFD_CLOEXEC);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const bool is_under_nohup = std::signal(signal, on_signal) == SIG_IGN && signal == SIGHUP;
    if (is_under_nohup) {
      std::signal(signal, SIG_IGN);
    }
  }
}

void die_of(Interrupted interrupted) {
  std::signal(interrupted.signal, SIG_DFL);
  std::raise(interrupted.signal);
}

void set_up_signals() {
  std::signal(SIGCHLD, SIG_DFL);  // Our parent may have ignored it.
  std::signal(SIGXFSZ, [](int) {});
}

int interrupt_descriptor() { return wake_up; }

void throw_if_interrupted() {
  if (received_signal != 0 || std::chrono::steady_clock::now() >= end_of_time.load()) {
    throw Interrupted{received_signal};
  }
}

}  // namespace gauntlet
