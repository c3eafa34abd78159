#include "app/main.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/selection.h"
#include "app/session.h"
#include "base/error.h"
#include "base/text.h"
#include "families/piglit/load.h"
#include "frontend/benchmark.h"
#include "frontend/catalogues.h"
#include "frontend/diff.h"
#include "frontend/hunt.h"
#include "frontend/journals.h"
#include "frontend/parts.h"
#include "reproduce/export.h"

namespace gauntlet {

namespace {

constexpr const char* kFooter = R"(Examples:
  clgauntlet run --level quick
  clgauntlet run --help
Exit code: 0 if nothing failed, 1 if something did, 2 if the command could not run.)";

// What the subcommands' options are parsed into.
struct Parsed {
  Options options;
  std::vector<std::string> paths;
  std::vector<std::string> fault_files;
  std::string output;
  std::optional<std::string> changed_cases;
  HuntLimits limits;
};

// Each adds its options to its subcommand, and returns what it then does.
using Action = std::function<ExitCode()>;

void add_case_option(CLI::App& app, std::vector<std::string>& cases) {
  app.add_option("--case", cases, "Only this test, case or glob; may be repeated")
      ->allow_extra_args(false)
      ->take_all()
      ->excludes("--rerun-failed");
}

// A rerun command then has to name its case with --case.
std::vector<piglit::Loaded> take_files(Parsed& parsed) {
  std::vector<piglit::Loaded> files = piglit::load_files(parsed.paths);
  for (const piglit::Loaded& file : files) {
    parsed.options.input_files.insert(parsed.options.input_files.end(), {file.path, file.source_path});
  }
  parsed.options.input_checksum = piglit::checksum_of(files);
  parsed.options.before_case_name = {"--case"};
  return files;
}

Action run_command(CLI::App& app, Parsed& parsed) {
  add_session_options(app, parsed.options);
  app.option_defaults()->group("Selection");
  app.add_option("--piglit", parsed.paths,
                 "Also run these files of piglit's format, or a folder of them; may be repeated")
      ->type_name("PATH")
      ->allow_extra_args(false)
      ->take_all();
  add_case_option(app, parsed.options.query.patterns);
  app.get_option("--case")->needs("--piglit")->excludes("patterns");
  return [&] {
    if (parsed.paths.empty()) {
      return Session(parsed.options).run(catalogue_of, {});
    }
    const std::vector<piglit::Loaded> files = take_files(parsed);
    for (const std::string& path : parsed.paths) {
      parsed.options.command.push_back("--piglit=" + path);
    }
    for (const piglit::Loaded& file : app.count("--case") == 0 ? std::span(files) : std::span<const piglit::Loaded>()) {
      parsed.options.added_tests.push_back(file.test + "/piglit/*");
    }
    return Session(parsed.options).run(catalogue_of, {.texts = piglit::spec_of(files).texts});
  };
}

Action list_command(CLI::App& app, Parsed& parsed) {
  return [&, run = run_command(app, parsed)] {
    parsed.options.list = true;
    return run();
  };
}

Action devices_command(CLI::App& /*app*/, Parsed& /*parsed*/) {
  return [] { return Session({.list_devices = true}).run(catalogue_of, {}); };
}

Action hunt_command(CLI::App& app, Parsed& parsed) {
  app.option_defaults()->take_last();
  CLI::Option* seconds = add_number(app, "--seconds", parsed.limits.seconds, "How long to hunt (default: 60)")
                             ->check(CLI::Range(1, 1'000'000));
  CLI::Option* count = add_number(app, "--count", parsed.limits.count, "How many programs, from number 0")
                           ->check(CLI::Range(uint64_t{1}, kMostCases - 1))
                           ->excludes(seconds);
  app.add_option("programs", parsed.limits.names, "Programs to run again, such as hunt/seed1/42")
      ->take_all()
      ->type_name("")
      ->excludes(seconds, count);
  add_device_options(app, parsed.options);
  add_seed_option(app, parsed.options);
  add_record_options(app, parsed.options);
  add_report_options(app, parsed.options);
  return [&] {
    complete_options(app, parsed.options);
    parsed.options.command.back() = "hunt";
    return run_hunt(parsed.options, parsed.limits);
  };
}

Action piglit_command(CLI::App& app, Parsed& parsed) {
  add_session_options(app, parsed.options);
  for (const char* name : {"patterns", "--reproducers"}) {
    app.remove_option(app.get_option(name));
  }
  app.option_defaults()->group("Selection");
  app.add_option("paths", parsed.paths, ".cl and .program_test files, or folders of them")
      ->required()
      ->take_all()
      ->type_name("");
  add_case_option(app, parsed.options.query.patterns);
  return [&] {
    parsed.options.command.back() = "piglit";
    parsed.options.command.insert(parsed.options.command.end(), parsed.paths.begin(), parsed.paths.end());
    const std::vector<piglit::Loaded> files = take_files(parsed);
    return Session(parsed.options).run(catalogue_of, piglit::spec_of(files));
  };
}

Action export_command(CLI::App& app, Parsed& parsed) {
  app.add_option("folder", parsed.output, "Where the files go")->required()->type_name("DIR");
  add_pattern_options(app, parsed.options);
  add_seed_option(app, parsed.options);
  return [&] {
    Options& options = parsed.options;
    options.query.level =
        options.query.patterns.empty() && app.count("--level") == 0 ? Level::quick : options.query.level;
    const Catalogue catalogue = catalogue_of({});
    complete_query(catalogue, options);
    const ExportSummary summary =
        export_cases(catalogue, select_or_explain(catalogue, options.query), options.seed, parsed.output);
    for (const auto& [reason, count] : summary.left_out) {
      std::cout << formatted("Left out {}: the format cannot express {}.\n", counted(count, "case"), reason);
    }
    if (summary.cases == 0) {
      throw UsageError("no selected case can be exported");
    }
    std::cout << printable(formatted("Wrote {} in {} to {}.\n", counted(summary.cases, "case"),
                                     counted(summary.files, "file"), parsed.output));
    return kExitPassed;
  };
}

Action report_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "With several, --html shows them side by side")->required();
  add_report_options(app, parsed.options);
  return [&] {
    parsed.options.input_files = {parsed.paths.begin(), parsed.paths.end()};
    return report_journals(parsed.paths, parsed.options);
  };
}

Action diff_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "The earlier one, and the later one")->required()->expected(2);
  app.add_option("--write-cases", parsed.changed_cases, "Write the cases that fail anew, as a list for --case-list")
      ->type_name("FILE");
  return [&] { return diff_journals(parsed.paths[0], parsed.paths[1], parsed.changed_cases); };
}

Action merge_command(CLI::App& app, Parsed& parsed) {
  app.add_option("journals", parsed.paths, "In any order")->required();
  app.add_option("-o,--output", parsed.output, "The joined journal")->required()->type_name("FILE");
  return [&] {
    parsed.options.input_files = {parsed.paths.begin(), parsed.paths.end()};
    parsed.options.journal = parsed.output;
    merge_journals(parsed.paths, parsed.output);
    return kExitPassed;
  };
}

Action benchmark_command(CLI::App& app, Parsed& parsed) {
  app.add_option("rows", parsed.paths, "What to measure (default: all)")->check(CLI::IsMember(kBenchmarkRows));
  add_device_options(app, parsed.options);
  app.remove_option(app.get_option("--isolate"));
  add_known_failure_options(app, parsed.options);
  app.add_option("--faults", parsed.fault_files,
                 "Time a level against these too; mutation_benchmark --write-faults lists them")
      ->type_name("FILE")
      ->allow_extra_args(false);
  app.add_option("--journal", parsed.options.journal, "Keep the journal of the last level")->type_name("FILE");
  return [&] {
    complete_options(app, parsed.options);
    return run_benchmark(parsed.options, parsed.paths, parsed.fault_files);
  };
}

Action completion_command(CLI::App& /*app*/, Parsed& /*parsed*/) {
  return [] {
    std::cout << frontend_script("completion.bash");
    return kExitPassed;
  };
}

struct Subcommand {
  const char* name;
  const char* help;
  Action (*set_up)(CLI::App&, Parsed&);
  std::vector<const char*> examples;
  const char* note = "";
};

const std::vector<Subcommand> kSubcommands{
    {"run",
     "Run cases of all areas",
     run_command,
     {"--level quick", "'add_sat/long*' --device NVIDIA", "--baseline known.txt --piglit regressions --html run.html",
      "mad_sat --reproducers bugs", "--debug abs/int/literal"},
     kCaseNamesHelp},
    {"list",
     "Print the cases that `run` would select with the same options",
     list_command,
     {"add_sat", "--list-tests", "'*/long3/*' --level exhaustive"},
     kCaseNamesHelp},
    {"devices",
     "Print the OpenCL devices",
     devices_command,
     {""},
     "--device takes a part of a name, or the position P:D that is shown here."},
    {"hunt",
     "Run random programs, and reduce those that fail",
     hunt_command,
     {"--seconds 120 --reproducers bugs", "--count 5000 --seed 7 --baseline known.txt", "hunt/seed7/1234"},
     "A case is one program. hunt/seed7/1234 is number 1234 of the seed 7."},
    {"piglit",
     "Run piglit's program tests",
     piglit_command,
     {"bugs", "bugs/mad_sat.cl --timeout 10", "tests --case 'add/*/*'"},
     "A case is named FILE/piglit/TEST, after a file and one of its [test] sections."},
    {"export",
     "Write cases as piglit's program tests, by default the quick level; needs no device",
     export_command,
     {"cases", "cases 'vstore*'"},
     kCaseNamesHelp},
    {"report",
     "Show journals again, or write reports from them",
     report_command,
     {"run.jsonl --junit run.xml", "yesterday.jsonl run.jsonl --html both.html",
      "run.jsonl --write-baseline known.txt"},
     kCaseNamesHelp},
    {"diff",
     "Compare two journals; exit 1 on a regression",
     diff_command,
     {"yesterday.jsonl run.jsonl", "yesterday.jsonl run.jsonl --write-cases new.txt"},
     kCaseNamesHelp},
    {"merge", "Join the journals of a run's shards", merge_command, {"1.jsonl 2.jsonl 3.jsonl --output run.jsonl"}},
    {"benchmark",
     "Measure the suite's speed against --isolate, with cold caches",
     benchmark_command,
     {"buffer quick", "math_sweep --device NVIDIA"}},
    {"completion",
     "Print a completion script for bash",
     completion_command,
     {"> ~/.local/share/bash-completion/completions/clgauntlet"}},
};

std::string footer_of(const Subcommand& row) {
  std::string text = formatted("{}\n\nExamples:", row.note);
  for (const char* example : row.examples) {
    text += formatted("\n  clgauntlet {} {}", row.name, example);
  }
  return std::string(trimmed(text));
}

ExitCode command(const std::vector<std::string>& arguments, CatalogueMaker /*make_catalogue*/) {
  Parsed parsed{{.arguments = arguments, .command = {arguments.front(), "run"}}};
  CLI::App app("Checks an OpenCL driver against the specification.");
  app.footer(kFooter)->require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const Subcommand& row : kSubcommands) {
    CLI::App* subcommand = app.add_subcommand(row.name, row.help)->footer(footer_of(row));
    actions[subcommand] = row.set_up(*subcommand, parsed);
  }
  return without_stale_outputs(parsed.options, [&] {
    if (!parse_command_line(app, arguments)) {
      return kExitPassed;
    }
    if (app.get_subcommands().empty()) {
      throw UsageError("a subcommand is needed\n" + app.help());
    }
    return actions.at(app.get_subcommands().front())();
  });
}

}  // namespace

}  // namespace gauntlet

int main(int argc, char** argv) {
  return gauntlet::program_main(argc, argv, gauntlet::catalogue_of, gauntlet::command);
}
