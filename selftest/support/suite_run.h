#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"
#include "os/files.h"
#include "selftest/layer/faults.h"

namespace gauntlet::selftest {

class ScratchFolder {
 public:
  std::string path(std::string_view name) const { return std::filesystem::path(temporary_.folder()) / name; }

  // Returns the file's path.
  std::string write(std::string_view name, std::string_view text) const;
  std::string read(std::string_view name) const;

 private:
  TemporaryFolder temporary_;
};

// A file of the source tree, and a binary of the suite.
std::string source_path(std::string_view relative);
std::string binary_path(std::string_view name);

struct Invocation {
  std::string binary;
  std::vector<std::string> arguments;
  std::string driver = "pocl";  // As scripts/with-driver names it.
  std::optional<Faults> faults;
  std::vector<std::string> environment;  // NAME=VALUE. It overrides the driver's.
};

struct Outcome {
  int exit_code = 0;   // 128 and up for a signal, as in a shell.
  std::string output;  // stdout and stderr.
  std::map<std::string, Result> results;

  std::map<std::string, Status> statuses() const;

  // The names of the cases with this status, sorted.
  std::vector<std::string> with(Status status) const;
};

// Quoted for a POSIX shell.
std::string command_line(const Invocation& invocation);

Outcome run_shell(const std::string& command);

// Adds --journal, and reads the results from it.
Outcome run_suite(Invocation invocation);

// By name. Throws if a line is not a result, or if a case has two.
std::map<std::string, Result> results_in(const std::string& journal_text);

// Whether tests that need this driver should run. In CI they always do, so that a missing one fails.
bool has_driver(std::string_view driver);

// Where Debian's piglit is installed; nothing if it is not, except in CI.
std::optional<std::filesystem::path> piglit_folder();

}  // namespace gauntlet::selftest
