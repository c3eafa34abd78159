#include "app/options.h"

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/build_info.h"
#include "base/error.h"
#include "base/text.h"
#include "run/supervisor.h"

namespace gauntlet {
namespace {

constexpr std::string_view kHelpFooter = R"(A case is named TEST/TYPE/VARIANT. Examples:
  {0} --level quick
  {0} --list '*/long3/*'
  {0} --device NVIDIA --journal run.jsonl

Exit code: 0 if nothing failed, 1 if something did, 2 if the suite could not run.)";

// CLI11 would read -1 as the largest number, and 010 as eight.
const CLI::Validator& whole_number() {
  static const CLI::Validator validator(
      [](std::string& text) -> std::string {
        uint64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size()) {
          return formatted("'{}' is not a whole number from 0 to 2^64 - 1", text);
        }
        text = std::to_string(number);
        return {};
      },
      "");
  return validator;
}

void add_selection_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Selection");
  app.add_option("patterns", options.query.patterns, "Test names, case names or globs; several give their union")
      ->type_name("");
  app.add_option("--exclude", options.query.excluded, "Leave out what matches; may be repeated")
      ->type_name("GLOB")
      ->allow_extra_args(false);
  const std::vector<std::string> levels(kLevelNames.begin(), kLevelNames.end());
  app.add_option_function<std::string>(
         "--level",
         [&options](const std::string& name) {
           options.query.level = static_cast<Level>(std::ranges::find(kLevelNames, name) - kLevelNames.begin());
         },
         "How much to run")
      ->check(CLI::IsMember(levels))
      ->type_name("LEVEL");
  app.add_flag("--list", options.list, "Print the names of the selected cases; needs no device");
  app.add_flag("--list-tests", options.list_tests, "Print the names of the selected tests; needs no device");
}

void add_run_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Running");
  app.add_option("--device", options.device, "Part of a device's or platform's name, or P:D (default: the first GPU)")
      ->type_name("TEXT|P:D");
  app.add_flag("--list-devices", options.list_devices, "Print the devices");
  app.add_option("--seed", options.seed, "Chooses the random inputs")->transform(whole_number())->capture_default_str();
  app.add_option("--jobs", options.jobs, "Worker processes")
      ->transform(whole_number())
      ->check(CLI::Range(1, 256))
      ->capture_default_str()
      ->type_name("N");
  app.add_option("--timeout", options.timeout_seconds, "For each build and for each launch")
      ->capture_default_str()
      ->type_name("SECONDS");
  app.add_option("--build-options", options.build_options, "Added to the options of every build");
  app.add_flag("--isolate", options.isolate, "One program and one kernel for each case");
  app.add_flag("--verbose", options.verbose, "Pass on what the driver prints, to stderr");
}

void add_verdict_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Verdicts");
  app.add_option("--journal", options.journal, "Record every result, as JSON Lines")->type_name("FILE");
  app.add_option("--baseline", options.baseline, "Known failures: lines of NAME,Fail|Crash|Timeout")->type_name("FILE");
  app.add_flag("--strict", options.strict, "Fail what would be a warning");
  app.add_flag("--fail-on-skip", options.fail_on_skip, "Exit 1 if every selected case is skipped");
  app.add_flag("--fail-fast", options.fail_fast, "Stop after the first failure");
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options{.arguments = {argv, argv + argc}, .jobs = default_jobs()};
  CLI::App app("Checks an OpenCL driver against the specification. A part of clgauntlet.");
  app.footer(formatted(kHelpFooter, argv[0]));
  app.set_version_flag("--version", formatted("clgauntlet {}", kSuiteVersion));
  app.option_defaults()->take_last();
  add_run_options(app, options);
  add_verdict_options(app, options);
  add_selection_options(app, options);
  app.get_option("patterns")->take_all();
  app.get_option("--exclude")->take_all();
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(formatted("{}\nSee --help.", error.what()));
  }
  if (!(options.timeout_seconds > 0 && options.timeout_seconds <= 1e6)) {
    throw UsageError("--timeout takes a number of seconds above 0, and up to a million");
  }
  return options;
}

std::vector<std::string> rerun_words(const Options& options) {
  std::vector<std::string> words{options.arguments.front()};
  const auto add_if = [&](bool is_given, const std::string& word) {
    if (is_given) {
      words.push_back(word);
    }
  };
  add_if(!options.device.empty(), "--device=" + options.device);
  add_if(options.seed != kDefaultSeed, formatted("--seed={}", options.seed));
  add_if(options.timeout_seconds != Options{}.timeout_seconds, formatted("--timeout={}", options.timeout_seconds));
  add_if(!options.build_options.empty(), "--build-options=" + options.build_options);
  add_if(options.isolate, "--isolate");
  add_if(options.strict, "--strict");
  return words;
}

}  // namespace gauntlet
