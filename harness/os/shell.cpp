#include "os/shell.h"

#include "base/text.h"
#include "os/process.h"

namespace gauntlet {

ShellOutcome run_shell(const std::string& script, const std::vector<std::string>& arguments,
                       const std::vector<std::string>& variables, Seconds limit,
                       const std::function<void()>& while_waiting) {
  // Nothing is ever sent on the channel, so `read` returns only when this process has gone.
  const std::string watched =
      formatted("{{ read -r _ <&{0}; kill -KILL 0; }} &\n(\n{1}\n) {0}>&- </dev/null\nstatus=$?\nkill $!\nexit $status",
                kChannelDescriptor, script);
  std::vector<std::string> words{"env"};
  words.insert(words.end(), variables.begin(), variables.end());
  words.insert(words.end(), {"/bin/sh", "-c", watched, "sh"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  Process shell("/usr/bin/env", std::move(words), false);
  bool is_late = false;
  shell.receive([&](const Elapsed& elapsed) {
    while_waiting();
    is_late = elapsed.served >= limit;
    return is_late;
  });
  const Ending ending = shell.end();
  return {!is_late && ending.signal.empty() && ending.exit_code == 0,
          is_late                 ? formatted("no answer for {} s", limit.count())
          : ending.signal.empty() ? formatted("exit code {}", ending.exit_code)
                                  : "signal " + ending.signal,
          std::string(trimmed(shell.take_output()))};
}

}  // namespace gauntlet
