#pragma once

#include <chrono>

namespace gauntlet {

// Thrown by every wait for a worker once the run has been told to stop.
struct Interrupted {
  int signal;  // 0 if its time is up.
};

// While one exists, the run is interrupted from that time on.
class TimeLimit {
 public:
  explicit TimeLimit(std::chrono::steady_clock::time_point end);
  TimeLimit(const TimeLimit&) = delete;
  TimeLimit& operator=(const TimeLimit&) = delete;
  ~TimeLimit();
};

// From here on SIGINT, SIGTERM and SIGHUP end the run in good order.
void catch_interrupts();

// Becomes readable at the first such signal, and stays so.
int interrupt_descriptor();

void throw_if_interrupted();

// Dying of the signal tells a calling shell to stop its loop too.
void die_of(Interrupted interrupted);

// For every program but a worker: it gets its children's exit statuses, and an error for a write past `ulimit -f`.
void set_up_signals();

}  // namespace gauntlet
