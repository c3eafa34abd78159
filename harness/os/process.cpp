#include "os/process.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "base/text.h"
#include "os/interrupt.h"
#include "os/usage.h"

namespace gauntlet {
namespace {

constexpr size_t kOutputKept = 4096;
constexpr int kLargestHeapBlock = 32 << 20;  // The most that glibc takes.

// Between fork and exec in a program with threads: system calls only.
[[noreturn]] void become(const char* program, char* const* arguments, int channel, int output, pid_t parent) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() == parent) {
    const int moved_channel = fcntl(channel, F_DUPFD_CLOEXEC, kChannelDescriptor + 1);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    dup2(moved_channel, kChannelDescriptor);
    execv(program, arguments);
  }
  _exit(127);
}

}  // namespace

void become_worker() {
  // A linker that the driver starts must not hold the channel open after the worker's death.
  fcntl(kChannelDescriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_NAME, program_invocation_short_name);  // Or ps would show it as "exe".
  // Each launch would otherwise get its buffers fresh from the system, a page fault at a time.
  mallopt(M_MMAP_THRESHOLD, kLargestHeapBlock);
  mallopt(M_TRIM_THRESHOLD, 4 * kLargestHeapBlock);
  // No driver has a use for this signal.
  std::signal(SIGPWR, [](int) { end_group(); });
  prctl(PR_SET_PDEATHSIG, SIGPWR);
}

void end_group() {
  kill(-getpid(), SIGKILL);
  _exit(0);
}

Process::Process(const std::filesystem::path& program, std::vector<std::string> arguments, bool echo) : echo_(echo) {
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    words.push_back(argument.data());
  }
  words.push_back(nullptr);
  Channel child_channel;
  Channel child_output;
  std::tie(channel_, child_channel) = Channel::connected_pair();
  std::tie(output_, child_output) = Channel::connected_pair();
  const pid_t parent = getpid();
  pid_ = fork();
  if (pid_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a worker");
  }
  if (pid_ == 0) {
    become(program.c_str(), words.data(), child_channel.descriptor(), child_output.descriptor(), parent);
  }
  setpgid(pid_, pid_);  // The child does so too; end() must not come before both.
  clock_ = ProcessClock(pid_);
}

std::optional<std::string> Process::receive(const std::function<bool(const Elapsed&)>& gives_up) {
  for (;;) {
    if (std::optional<std::string> message = channel_.take_message()) {
      return message;
    }
    std::array<pollfd, 3> waits{
        {{output_.descriptor(), POLLIN}, {channel_.descriptor(), POLLIN}, {interrupt_descriptor(), POLLIN}}};
    poll(waits.data(), waits.size(), ProcessClock::kTick.count());
    throw_if_interrupted();
    if (waits[0].revents != 0) {
      collect_output();
    }
    if (waits[1].revents != 0 ? !channel_.receive() : gives_up(clock_.read())) {
      return std::nullopt;
    }
  }
}

void Process::collect_output() {
  if (!output_.receive()) {
    output_ = Channel();
    return;
  }
  const std::string text = output_.take_all();
  if (echo_) {
    std::fputs(printable(text).c_str(), stderr);
  }
  output_tail_ += text;
  output_tail_.erase(0, output_tail_.size() - std::min(output_tail_.size(), kOutputKept));
}

Ending Process::end() {
  if (pid_ > 0) {
    kill(-pid_, SIGKILL);
    rusage usage{};
    TEMP_FAILURE_RETRY(wait4(pid_, &status_, 0, &usage));
    processor_seconds_ = seconds_in(usage);
    pid_ = -1;
    pollfd last_words{output_.descriptor(), POLLIN};
    for (int reads = 0; reads < 16 && output_.descriptor() >= 0 && poll(&last_words, 1, 0) > 0; ++reads) {
      collect_output();
    }
  }
  if (!WIFSIGNALED(status_)) {
    return {.exit_code = WEXITSTATUS(status_), .processor_seconds = processor_seconds_};
  }
  const int signal = WTERMSIG(status_);
  return {.signal = formatted("{} ({})", signal, strsignal(signal)),
          .was_killed = signal == SIGKILL || signal == SIGTERM,
          .processor_seconds = processor_seconds_};
}

}  // namespace gauntlet
