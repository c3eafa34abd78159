#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/select.h"

namespace gauntlet {

inline constexpr uint64_t kDefaultSeed = 1;

struct Options {
  std::vector<std::string> arguments;  // As typed, with the program first.
  Query query;
  bool list = false;
  bool list_tests = false;
  bool list_devices = false;
  std::string device;
  uint64_t seed = kDefaultSeed;
  size_t jobs = 1;
  double timeout_seconds = 120;
  std::string build_options;
  bool isolate = false;
  bool strict = false;
  bool fail_on_skip = false;
  bool fail_fast = false;
  bool verbose = false;
  std::optional<std::string> journal;
  std::optional<std::string> baseline;
};

// Nothing after --help or --version, which it prints. Throws UsageError.
std::optional<Options> parse_options(int argc, const char* const* argv);

// The program and those options that a case's verdict depends on.
std::vector<std::string> rerun_words(const Options& options);

}  // namespace gauntlet
