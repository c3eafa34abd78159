#pragma once

#include <functional>
#include <string>
#include <vector>

#include "os/process_clock.h"

namespace gauntlet {

struct ShellOutcome {
  bool has_succeeded = false;
  std::string ending;  // Such as "exit code 1".
  std::string output;  // The end of what it printed.
};

// Runs a script of sh. The arguments are its "$@", and the variables, each NAME=VALUE, join its environment.
// `while_waiting` is called several times a second. All that the script starts ends with it, or with this process.
ShellOutcome run_shell(const std::string& script, const std::vector<std::string>& arguments,
                       const std::vector<std::string>& variables, Seconds limit,
                       const std::function<void()>& while_waiting);

}  // namespace gauntlet
