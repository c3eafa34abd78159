#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"

namespace gauntlet {

inline constexpr uint64_t kMostCases = 4'000'000;
// The count of cases of a run that makes them up as it goes, until it ends. So one that is killed never passes.
inline constexpr uint64_t kOpenEnded = kMostCases;

// As --delivery spells them.
inline constexpr const char* kSourceDelivery = "source";
inline constexpr const char* kSpirvDelivery = "spirv";

// What a report has to know of the run as a whole. It is the first line of a journal.
struct RunHeader {
  std::string suite_version;
  std::string device;
  std::string platform;
  std::string driver;
  std::string opencl_version;
  std::string language;  // The -cl-std in use, such as "3.0".
  uint64_t seed = 0;
  std::string level;
  uint64_t cases = 0;  // How many were selected. A journal with fewer results is of a run that was cut short.
  std::vector<std::string> arguments;
  std::vector<std::string> rerun;  // With a case's name added, the command that reruns it.
  std::string build_options;
  bool isolate = false;
  bool strict = false;
  uint64_t selection = 0;  // The sum of selection_share() over the cases of all shards.
  uint64_t shard = 1;
  uint64_t shards = 1;
  uint64_t input_checksum = 0;       // Of the files that the cases come from, if any.
  std::string started;               // In UTC.
  bool takes_all_new_cases = false;  // It has no pattern, or it has --newer-than.
  std::string delivery = kSourceDelivery;
  std::string spirv_compiler;  // The user's command, or the version of the default one.
};

}  // namespace gauntlet
