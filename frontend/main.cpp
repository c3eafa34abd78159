#include <CLI/CLI.hpp>
#include <iostream>

#include "app/session.h"
#include "base/error.h"
#include "frontend/journals.h"
#include "frontend/parts.h"

namespace gauntlet {
namespace {

constexpr const char* kExamples = R"(Examples:
  clgauntlet run --level quick
  clgauntlet run 'add_sat/long*' --device NVIDIA
  clgauntlet run --baseline known.txt --shard 1/4 --journal 1.jsonl
  clgauntlet merge 1.jsonl 2.jsonl 3.jsonl 4.jsonl --output run.jsonl
  clgauntlet report run.jsonl --junit run.xml --html run.html
  clgauntlet diff yesterday.jsonl run.jsonl
  source <(clgauntlet completion)

Exit code: 0 if nothing failed, 1 if something did, 2 if the command could not run.)";

ExitCode command(const std::vector<std::string>& arguments, const Catalogue& catalogue) {
  Options options{.arguments = arguments, .command = {arguments.front(), "run"}};
  std::vector<std::string> journals;
  std::string output;
  CLI::App app("Checks an OpenCL driver against the specification.");
  app.footer(kExamples)->require_subcommand(0, 1);
  CLI::App* run = app.add_subcommand("run", "Run cases of all areas");
  add_session_options(*run, options);
  CLI::App* list = app.add_subcommand("list", "Print the cases that `run` would select with the same options");
  add_session_options(*list, options);
  CLI::App* devices = app.add_subcommand("devices", "Print the OpenCL devices");
  CLI::App* report = app.add_subcommand("report", "Show journals again, or write reports from them");
  report->add_option("journals", journals, "With several, --html shows them side by side")->required();
  add_report_options(*report, options);
  CLI::App* diff = app.add_subcommand("diff", "Compare two journals; exit 1 on a regression");
  diff->add_option("journals", journals, "The earlier one, and the later one")->required()->expected(2);
  CLI::App* merge = app.add_subcommand("merge", "Join the journals of a run's shards");
  merge->add_option("journals", journals, "In any order")->required();
  merge->add_option("-o,--output", output, "The joined journal")->required()->type_name("FILE");
  CLI::App* completion = app.add_subcommand("completion", "Print a completion script for bash");
  if (!parse_command_line(app, arguments)) {
    return kExitPassed;
  }
  if (*run || *list || *devices) {
    options.list |= list->parsed();
    options.list_devices |= devices->parsed();
    return run_session(catalogue, options);
  }
  if (*report) {
    return report_journals(journals, options);
  }
  if (*diff) {
    return diff_journals(journals[0], journals[1]);
  }
  if (*merge) {
    merge_journals(journals, output);
  } else if (*completion) {
    std::cout << frontend_script("completion.bash");
  } else {
    throw UsageError("a subcommand is needed\n" + app.help());
  }
  return kExitPassed;
}

}  // namespace
}  // namespace gauntlet

int main(int argc, char** argv) { return gauntlet::program_main(argc, argv, gauntlet::all_areas(), gauntlet::command); }
