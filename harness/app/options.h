#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/device_choice.h"
#include "model/select.h"
#include "report/gate.h"
#include "report/report.h"
#include "run/worker_link.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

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
  std::optional<size_t> jobs;
  std::optional<double> timeout_seconds;
  std::string build_options;
  std::optional<std::string> delivery;
  std::string spirv_compiler;
  std::optional<std::string> spirv_cache;
  std::optional<double> budget_seconds;
  bool isolate = false;
  bool strict = false;
  bool fail_on_skip = false;
  bool fail_fast = false;
  bool verbose = false;
  bool debug = false;
  bool bisect = false;
  bool has_build_options = false;  // Even if they are empty.
  std::optional<std::string> journal;
  bool resume = false;
  std::optional<std::string> reproducers;
  std::optional<std::string> dump_source;
  std::optional<std::string> rerun_failed;
  std::optional<std::string> case_list;
  std::vector<std::string> added_tests;  // They are selected besides whatever the patterns select.
  std::vector<std::string> partners;     // Cases that failed together in the run of --rerun-failed.
  Shard shard;
  GateFiles gate;
  ReportPaths reports;
  DeviceWish device_wish;
  bool is_seed_random = false;
  std::optional<std::string> khronos_results;
  std::vector<std::string> command;           // The program, and its subcommand if it has one.
  std::vector<std::string> before_case_name;  // The last words of a rerun command, if it needs any.
  Paths input_files;                          // Those that the cases come from, if any.
  uint64_t input_checksum = 0;
  std::string flags;  // Sorted, and without the patterns.
};

std::optional<uint64_t> whole_number_in(std::string_view text);

// For a command that takes only some of a run's options. It calls complete_options() once they are parsed.
void add_pattern_options(CLI::App& app, Options& options);
void add_device_options(CLI::App& app, Options& options);
void add_record_options(CLI::App& app, Options& options);
void add_seed_option(CLI::App& app, Options& options);
void complete_options(const CLI::App& app, Options& options);

// Adds a whole-number option.
CLI::Option* add_number(CLI::App& app, const std::string& name, std::optional<uint64_t>& number,
                        const std::string& help);

// The options of a run, all of them. Parsing completes `options`.
void add_session_options(CLI::App& app, Options& options);

// Those that also apply to a journal.
void add_report_options(CLI::App& app, Options& options);

void add_known_failure_options(CLI::App& app, Options& options);

// For the end of a command's --help.
inline constexpr const char* kCaseNamesHelp =
    R"(A case is named TEST/TYPE/VARIANT. In add_sat/char4/literal_b, the test is the built-in add_sat, its operands are of
the type char4, and the variant says that the second one is a literal. The variant `buffer` is the plain case. A pattern
is a test, a case, or a glob such as '*/long3/*'.)";

// False after --help or --version, which it prints. Throws UsageError.
bool parse_command_line(CLI::App& app, const std::vector<std::string>& arguments);

// Of an area binary. False after --help or --version.
bool parse_options(Options& options, CatalogueMaker make_catalogue);

WorkerOptions worker_options(const Options& options);

// Throws NoDriver or UsageError if modules are asked for and cannot be had.
Settings settings_for(const Options& options, const DeviceFacts& device);

// The program and those options that a case's verdict depends on.
std::vector<std::string> rerun_words(const Options& options, const DeviceFacts& device);

}  // namespace gauntlet
