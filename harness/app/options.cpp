#include "app/options.h"

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/build_info.h"
#include "app/khronos_words.h"
#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

constexpr std::string_view kHelpFooter = R"({1}

Examples:
  {0} --level quick
  {0} --list '*/long3/*'
  {0} --device NVIDIA --journal run.jsonl

Exit code: 0 if nothing failed, 1 if something did, 2 if the suite could not run.)";

// CLI11 would read -1 as the largest number, and 010 as eight.
const CLI::Validator& whole_number() {
  static const CLI::Validator validator(
      [](std::string& text) -> std::string {
        const std::optional<uint64_t> number = whole_number_in(text);
        if (!number) {
          return formatted("'{}' is not a whole number from 0 to 2^64 - 1", text);
        }
        text = std::to_string(*number);
        return {};
      },
      "");
  return validator;
}

Shard parse_shard(const std::string& text) {
  const std::vector<std::string> parts = split(text, '/');
  const Shard shard{whole_number_in(parts.front()).value_or(0), whole_number_in(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > 10'000) {
    throw UsageError(formatted("--shard takes I/N, with I from 1 to N and N up to 10000, not '{}'", text));
  }
  return shard;
}

void add_selection_options(CLI::App& app, Options& options) {
  add_pattern_options(app, options);
  app.add_option("--case-list", options.case_list, "More patterns, one a line; or a baseline")->type_name("FILE");
  app.add_option("--skips", options.gate.skips, "Never run what these regular expressions match")->type_name("FILE");
  app.add_option("--rerun-failed", options.rerun_failed,
                 "The cases that failed that run, with its seed, and its build options unless others are given")
      ->type_name("JOURNAL");
  app.add_option_function<std::string>(
         "--shard", [&options](const std::string& text) { options.shard = parse_shard(text); },
         "Part I of N parts of like cost")
      ->type_name("I/N");

  app.add_flag("--list", options.list, "Print the names of the selected cases; needs no device");
  app.add_flag("--list-tests", options.list_tests, "Print the names of the selected tests; needs no device");
}

void add_run_options(CLI::App& app, Options& options) {
  add_device_options(app, options);
  add_seed_option(app, options);
  app.add_option("--budget", options.budget_seconds, "Stop after this time, and skip the cases that are left")
      ->check(CLI::Number.description(""))
      ->type_name("SECONDS");
  app.add_flag("--list-devices", options.list_devices, "Print the devices");
  app.add_option("--dump-source", options.dump_source, "Write the programs of the selection, and run nothing")
      ->type_name("DIR");
}

void add_verdict_options(CLI::App& app, Options& options) {
  add_record_options(app, options);
  app.add_flag("--resume", options.resume, "Continue the journal's run, if the file exists")
      ->needs("--journal")
      ->trigger_on_parse();
  app.add_flag("--strict", options.strict, "Fail what would be a warning");
  app.add_flag("--bisect", options.bisect,
               "For `git bisect run`: exit 125 if the driver cannot run, or skips the cases")
      ->trigger_on_parse();
  app.add_flag("--debug", options.debug,
               "Run one case in this process with no deadline, and show its kernel, launch and wrong lanes");
}

void add_khronos_options(CLI::App& app) {
  app.option_defaults()->group("As in the Khronos CTS (also: cpu, gpu, pidN, idN, randomize)");
  app.add_flag("-w,--wimpy")->description("--level quick");
  app.add_flag("-m,--disable-threadpool")->description("--jobs 1");
  app.add_option("--compilation-mode", "online, or spir-v for --delivery spirv")
      ->check(CLI::IsMember({"online", "spir-v"}));
  for (const std::string name : {"--compilation-cache-mode", "--compilation-cache-path", "--compilation-program",
                                 "--spirv-validator", "--disable-spirv-validation", "--invalid-object-scenarios"}) {
    app.add_flag(name)->group("")->each([name](const std::string&) {
      throw UsageError(formatted("{} is an option of the Khronos CTS that clgauntlet does not have", name));
    });
  }
}

std::string usual_cache() {
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", ""}, {"HOME", "/.cache"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0') {
      return formatted("{}{}/clgauntlet/spirv", folder, below);
    }
  }
  return {};
}

std::string sorted_flags(const CLI::App& app) {
  std::vector<std::string> flags;
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() != 0 && !option->get_positional()) {
      flags.push_back(option->get_name() + (option->get_expected_min() == 0 ? "" : " " + join(option->results(), " ")));
    }
  }
  std::ranges::sort(flags);
  return join(flags, " ");
}

void complete(const CLI::App& app, Options& options) {
  if (const CLI::Option* mode = app.get_option("--compilation-mode");
      !options.delivery && mode->as<std::string>() == "spir-v") {
    options.delivery = kSpirvDelivery;
  }
  complete_options(app, options);
  options.has_build_options = app.count("--build-options") != 0;
  const auto is_on = [&](const char* flag, const char* variable) {
    return app.count(flag) != 0 || std::getenv(variable) != nullptr;
  };
  if (app.count("--level") == 0 && is_on("--wimpy", "CL_WIMPY_MODE")) {
    options.query.level = Level::quick;
  }
  if (app.count("--jobs") == 0 && is_on("--disable-threadpool", "CL_TEST_SINGLE_THREADED")) {
    options.jobs = 1;
  }

  apply_khronos_words(options);
}

}  // namespace

std::optional<uint64_t> whole_number_in(std::string_view text) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

CLI::Option* add_number(CLI::App& app, const std::string& name, std::optional<uint64_t>& number,
                        const std::string& help) {
  return app.add_option(name, number, help)->transform(whole_number())->type_name("N");
}

void add_pattern_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Selection");
  app.add_option("patterns", options.query.patterns, "Test names, case names or globs; several give their union")
      ->type_name("")
      ->take_all();
  app.add_option("--exclude", options.query.excluded, "Leave out what matches; may be repeated")
      ->type_name("GLOB")
      ->allow_extra_args(false)
      ->take_all();
  app.add_option_function<std::string>(
         "--newer-than",
         [&options](const std::string& version) {
           if (options.query.newer_than = parse_release(version); !options.query.newer_than) {
             throw UsageError(formatted("--newer-than takes a version of clgauntlet, such as 0.3, not '{}'", version));
           }
         },
         "Only the cases that came after this version of clgauntlet")
      ->type_name("VERSION");
  const std::vector<std::string> levels(kLevelNames.begin(), kLevelNames.end());
  app.add_option_function<std::string>(
         "--level",
         [&options](const std::string& name) {
           options.query.level = static_cast<Level>(std::ranges::find(kLevelNames, name) - kLevelNames.begin());
         },
         "How much to run")
      ->check(CLI::IsMember(levels))
      ->type_name("LEVEL");
}

void add_device_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Running");
  app.add_option("--device", options.device, "Part of a device's or platform's name, or P:D (default: the first GPU)")
      ->type_name("TEXT|P:D");
  add_number(app, "--jobs,-t,--num-worker-threads,--num-threadpool-threads", options.jobs,
             "Worker processes (default: as cores and memory allow)")
      ->check(CLI::Range(1, 256));
  app.add_option("--timeout", options.timeout_seconds,
                 formatted("For each build and for each launch (default: {})", WorkerOptions::kDefaultTimeoutSeconds))
      ->type_name("SECONDS");
  app.add_option("--build-options", options.build_options, "Added to the options of every build");
  app.add_option("--delivery", options.delivery, "What the driver gets: source (the default), or modules of SPIR-V")
      ->check(CLI::IsMember({kSourceDelivery, kSpirvDelivery}))
      ->type_name("KIND");
  app.add_option("--spirv-compiler", options.spirv_compiler,
                 "Makes the modules, as COMMAND SOURCE MODULE OPTION... (default: Clang and llvm-spirv)")
      ->type_name("COMMAND");
  app.add_option("--spirv-cache", options.spirv_cache,
                 "Keeps modules between runs; '' for none (default: ~/.cache/clgauntlet/spirv)")
      ->type_name("DIR");
  app.add_flag("--isolate", options.isolate, "One program and one kernel for each case");
  app.add_flag("--verbose", options.verbose, "Pass on what the driver prints, to stderr");
}

void add_seed_option(CLI::App& app, Options& options) {
  app.add_option("--seed", options.seed, "Chooses the random inputs")->transform(whole_number())->capture_default_str();
}

void add_record_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Verdicts");
  app.add_option("--journal", options.journal, "Record every result, as JSON Lines")
      ->type_name("FILE")
      ->trigger_on_parse();
  app.add_option("--reproducers", options.reproducers, "Reduce each distinct failure to a piglit file and a C program")
      ->type_name("DIR");
  app.add_flag("--fail-fast", options.fail_fast, "Stop after the first failure");
}

void complete_options(const CLI::App& app, Options& options) {
  for (const auto& [name, seconds] :
       {std::pair{"--timeout", options.timeout_seconds}, {"--budget", options.budget_seconds}}) {
    if (seconds && !(seconds > 0 && seconds <= 1e6)) {
      throw UsageError(formatted("{} takes a number of seconds above 0, and up to a million", name));
    }
  }
  if (!options.spirv_compiler.empty() && options.delivery != kSpirvDelivery && !options.rerun_failed) {
    throw UsageError("--spirv-compiler needs --delivery spirv");
  }
  options.flags = sorted_flags(app);
}

void add_known_failure_options(CLI::App& app, Options& options) {
  app.add_option("--baseline", options.gate.baselines,
                 "Known failures: lines of NAME,Fail|Crash|Timeout; may be repeated")
      ->type_name("FILE")
      ->allow_extra_args(false)
      ->take_all();
  app.add_option("--flakes", options.gate.flakes, "Tolerate failures that these regular expressions match")
      ->type_name("FILE");
}

void add_report_options(CLI::App& app, Options& options) {
  app.option_defaults()->group("Gate and reports");
  add_known_failure_options(app, options);
  app.add_option("--write-baseline", options.reports.baseline, "Write the run's failures as a baseline")
      ->type_name("FILE");
  // Outputs are known as soon as they are parsed, so that a bad argument leaves no stale one: see main.h.
  app.add_option("--junit", options.reports.junit, "Write JUnit XML")->type_name("FILE")->trigger_on_parse();
  app.add_option("--html", options.reports.html, "Write one self-contained page")
      ->type_name("FILE")
      ->trigger_on_parse();
  app.add_flag("--fail-on-skip", options.fail_on_skip, "Exit 1 if every selected case is skipped");
}

void add_session_options(CLI::App& app, Options& options) {
  app.option_defaults()->take_last();
  add_selection_options(app, options);
  add_run_options(app, options);
  add_verdict_options(app, options);
  add_report_options(app, options);
  add_khronos_options(app);
  for (const char* given_by_journal : {"patterns", "--case-list", "--seed"}) {
    app.get_option("--rerun-failed")->excludes(given_by_journal);
  }
  for (const char* needs_workers : {"--journal", "--junit", "--html", "--write-baseline", "--reproducers", "--timeout",
                                    "--shard", "--dump-source", "--budget"}) {
    app.get_option("--debug")->excludes(needs_workers);
  }
  app.preparse_callback([&](size_t /*words*/) { options.khronos_results = khronos_results_path(); });
  app.callback([&] { complete(app, options); });
}

bool parse_command_line(CLI::App& app, const std::vector<std::string>& arguments) {
  app.name(arguments.front());
  app.set_version_flag("--version", formatted("clgauntlet {}", kSuiteVersion));
  std::vector<std::string> reversed(arguments.rbegin(), arguments.rend() - 1);
  std::ranges::replace(reversed, std::string("-list"), std::string("--list"));  // The Khronos CTS's other spelling.
  try {
    app.parse(reversed);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageError(formatted("{}\nSee --help.", error.what()));
  }
  return true;
}

bool parse_options(Options& options, CatalogueMaker make_catalogue) {
  const std::vector<std::string>& arguments = options.arguments;
  CLI::App app("Checks an OpenCL driver against the specification. A part of clgauntlet.");
  app.footer([&] {
    const std::set<std::string> tests = test_names(make_catalogue({}));
    return formatted(kHelpFooter, arguments.front(), kCaseNamesHelp) + "\n\nTest names:\n\t" +
           join(std::vector(tests.begin(), tests.end()), "\n\t");
  });
  add_session_options(app, options);
  return parse_command_line(app, arguments);
}

WorkerOptions worker_options(const Options& options) {
  return {options.timeout_seconds ? std::optional(Seconds(*options.timeout_seconds)) : std::nullopt, options.verbose};
}

Settings settings_for(const Options& options, const DeviceFacts& device) {
  const spirv::Tools tools{.is_used = options.delivery == kSpirvDelivery,
                           .command = options.spirv_compiler,
                           .cache = options.spirv_cache.value_or(usual_cache()),
                           .seconds = worker_options(options).limit().count()};
  return {device, options.seed, options.build_options, spirv::prepared(tools, device)};
}

std::vector<std::string> rerun_words(const Options& options, const DeviceFacts& device) {
  std::vector<std::string> words = options.command;
  const auto add_if = [&](bool is_given, const std::string& word) {
    if (is_given) {
      words.push_back(word);
    }
  };
  add_if(!options.device.empty() || !options.device_wish.is_empty(),
         "--device=" + (options.device_wish.is_empty() ? options.device : device_position(device)));
  add_if(options.gate.skips.has_value(), "--skips=" + options.gate.skips.value_or(""));
  add_if(options.seed != kDefaultSeed, formatted("--seed={}", options.seed));
  add_if(options.timeout_seconds.has_value(), formatted("--timeout={}", options.timeout_seconds.value_or(0)));
  add_if(!options.build_options.empty(), "--build-options=" + options.build_options);
  add_if(options.delivery == kSpirvDelivery, "--delivery=spirv");
  add_if(!options.spirv_compiler.empty(), "--spirv-compiler=" + options.spirv_compiler);
  add_if(options.isolate, "--isolate");
  add_if(options.strict, "--strict");
  words.insert(words.end(), options.before_case_name.begin(), options.before_case_name.end());
  return words;
}

}  // namespace gauntlet
