#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "run/channel.h"

namespace gauntlet {

// A child finds its end of the channel here. Its stdout and stderr are left to the driver.
inline constexpr int kChannelDescriptor = 3;

using Deadline = std::chrono::steady_clock::time_point;

// A child process, in a process group of its own that is killed with it. It also dies with the thread that started it.
class Process {
 public:
  // With `echo`, what the child prints also goes to our stderr.
  Process(const std::filesystem::path& program, std::vector<std::string> arguments, bool echo);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { end(); }

  void send(std::string_view message) { channel_.send(message); }

  // The next message on the channel. Nothing once the child has gone or the deadline has passed. Throws Interrupted.
  std::optional<std::string> receive(Deadline deadline);

  // The end of what the child has printed since the last call.
  std::string take_output() { return std::exchange(output_tail_, {}); }

  // Kills the child if it still lives, and returns its status as waitpid gives it.
  int end();

 private:
  void collect_output();

  pid_t pid_ = -1;
  int status_ = 0;
  bool echo_;
  Channel channel_;
  Channel output_;
  std::string output_tail_;
};

}  // namespace gauntlet
