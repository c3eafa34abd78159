#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/channel.h"
#include "os/process_clock.h"

namespace gauntlet {

// A child finds its end of the channel here. Its stdout and stderr are left to the driver.
inline constexpr int kChannelDescriptor = 3;

// For a child that loads a driver. From here on, when its parent goes, it takes its whole process group with it.
void become_worker();
[[noreturn]] void end_group();

struct Ending {
  int exit_code = 0;
  std::string signal;            // If it died of one, such as "11 (Segmentation fault)".
  bool was_killed = false;       // By a signal that others send, and that no fault raises.
  double processor_seconds = 0;  // In its whole life.
};

// A child process, in a process group of its own that is killed with it. It also dies with the thread that started it.
class Process {
 public:
  // With `echo`, what the child prints also goes to our stderr.
  Process(const std::filesystem::path& program, std::vector<std::string> arguments, bool echo);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { end(); }

  void send(std::string_view message) { channel_.send(message); }

  // The next message on the channel. Nothing once the child has gone, or when `gives_up` says so of the clock's time.
  // Throws Interrupted.
  std::optional<std::string> receive(const std::function<bool(const Elapsed&)>& gives_up);
  ProcessClock& clock() { return clock_; }

  // The end of what the child has printed since the last call.
  std::string take_output() { return std::exchange(output_tail_, {}); }

  // Kills the child if it still lives.
  Ending end();

 private:
  void collect_output();

  pid_t pid_ = -1;
  int status_ = 0;
  double processor_seconds_ = 0;
  bool echo_;
  ProcessClock clock_;
  Channel channel_;
  Channel output_;
  std::string output_tail_;
};

}  // namespace gauntlet
