#include "os/process_clock.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/text.h"

namespace gauntlet {
namespace {

// A longer gap between two samples means that we were stopped, or kept from running, ourselves.
constexpr Seconds kLongestGap = 4 * ProcessClock::kTick;

struct Activity {
  bool wants_a_core = false;
  Seconds processor_time{0};  // With that of the children that have ended.
};

// See proc_pid_stat(5). A process that has gone has no activity.
Activity activity_in(const std::filesystem::path& folder) {
  constexpr size_t kUserTime = 11;  // Of the fields after the name. Three more times follow it.
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line);
  const std::vector<std::string> fields = split(trimmed(line.substr(line.rfind(')') + 1)), ' ');
  Activity activity{fields.front() == "R"};
  for (size_t field = kUserTime; field < std::min(kUserTime + 4, fields.size()); ++field) {
    activity.processor_time += Seconds(std::stod(fields[field]) / static_cast<double>(sysconf(_SC_CLK_TCK)));
  }
  return activity;
}

// A driver may compile on another thread, or in a program that it starts.
Activity activity_of_family(pid_t pid) {
  const std::filesystem::path folder = formatted("/proc/{}", pid);
  Activity family = activity_in(folder);
  if (family.wants_a_core) {
    return family;
  }
  std::error_code has_gone;
  for (std::filesystem::directory_iterator thread(folder / "task", has_gone), end; thread != end;
       thread.increment(has_gone)) {
    family.wants_a_core = family.wants_a_core || activity_in(*thread).wants_a_core;
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) {
      const Activity more = activity_of_family(child);
      family.wants_a_core |= more.wants_a_core;
      family.processor_time += more.processor_time;
    }
  }
  return family;
}

}  // namespace

Elapsed ProcessClock::read() {
  const auto now = std::chrono::steady_clock::now();
  if (const Seconds gap = now - sampled_at_; gap >= kTick) {
    const Activity activity = activity_of_family(pid_);
    const Seconds computing = std::clamp(activity.processor_time - processor_time_, Seconds(0), gap);
    sampled_.computing += computing;
    sampled_.served += activity.wants_a_core ? computing : std::max(computing, std::min(gap, kLongestGap));
    processor_time_ = activity.processor_time;
    sampled_at_ = now;
  }
  return {std::max<Seconds>(Seconds(0), sampled_.served + (now - sampled_at_) - start_.served),
          sampled_.computing - start_.computing};
}

void ProcessClock::restart() {
  const Elapsed lap = read();
  start_ = {start_.served + lap.served, start_.computing + lap.computing};
}

}  // namespace gauntlet
