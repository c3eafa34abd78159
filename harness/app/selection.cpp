#include "app/selection.h"

#include <fnmatch.h>

#include <filesystem>
#include <iostream>

#include "app/build_info.h"
#include "app/khronos_names.h"
#include "base/error.h"
#include "base/text.h"
#include "os/process.h"
#include "os/system.h"
#include "report/journal.h"

namespace gauntlet {
namespace {

constexpr size_t kPatternsExplained = 5;

// An area binary holds its own area only, so it asks those beside it. Gives the binary of each test.
std::map<std::string, std::string> tests_of_siblings() {
  const std::filesystem::path self = std::filesystem::read_symlink(kOwnBinary);
  const std::vector<std::string> areas = split(kAreaBinaries, ';');
  std::map<std::string, std::string> binaries;
  for (const std::string& name : areas) {
    if (name == self.filename() || std::ranges::count(areas, self.filename().string()) == 0) {
      continue;
    }
    Process sibling(self.parent_path() / name, {name, std::string(kTestNamesFlag)}, false);
    const auto is_late = [](const Elapsed& elapsed) { return elapsed.served > Seconds(10); };
    while (const std::optional<std::string> offered = sibling.receive(is_late)) {
      binaries[*offered] = name;
    }
  }
  return binaries;
}

std::optional<std::string> binary_with_test(const std::string& test) {
  for (const auto& [offered, binary] : tests_of_siblings()) {
    if (fnmatch(test.c_str(), offered.c_str(), 0) == 0) {
      return binary;
    }
  }
  return std::nullopt;
}

void report_unused(const std::vector<std::string>& entries) {
  for (size_t index = 0; index < std::min(entries.size(), kPatternsExplained); ++index) {
    std::cerr << printable(formatted("note: {} matches no case here\n", capped(entries[index], 400)));
  }
  if (entries.size() > kPatternsExplained) {
    std::cerr << formatted("note: nor do {} more\n", entries.size() - kPatternsExplained);
  }
}

void report_unused(const Catalogue& catalogue, const ExpressionList& list) {
  std::map<int, std::string> unused;
  for (const ListLine& line : list.lines()) {
    unused.emplace(unused.size(), formatted("{}: {}", line.place, line.text));
  }
  // Most cases are exhaustive ones, and most lines match others.
  for (const bool is_exhaustive : {false, true}) {
    for (CaseId id = 0; id < catalogue.size() && !unused.empty(); ++id) {
      if ((catalogue.outline(id).level == Level::exhaustive) == is_exhaustive) {
        std::ranges::for_each(list.matching_lines(catalogue.describe(id).name()),
                              [&](int line) { unused.erase(line); });
      }
    }
  }
  std::vector<std::string> entries;
  std::ranges::transform(unused, std::back_inserter(entries), [](const auto& entry) { return entry.second; });
  report_unused(entries);
}

// Those of another area's binary are no mistake.
void report_unknown(std::set<std::string> names, const std::string& whose) {
  names.erase(kSizeIncident);
  if (names.empty()) {
    return;
  }
  const std::map<std::string, std::string> elsewhere = tests_of_siblings();
  std::vector<std::string> entries;
  for (const std::string& name : names) {
    if (!elsewhere.contains(parse_case_name(name).test)) {
      entries.push_back(whose + name);
    }
  }
  report_unused(entries);
}

void add_partners(const Result& result, Options& options) {
  std::ranges::copy(result.partners, std::back_inserter(options.query.patterns));
  std::ranges::copy(result.partners, std::back_inserter(options.partners));
  if (!result.partners.empty() && !result.is_incident()) {
    options.partners.push_back(result.name);
  }
}

void select_failures(const std::string& path, Options& options) {
  JournalReader journal(path);
  while (const std::optional<Result> result = journal.next()) {
    if (fails_the_run(*result)) {
      options.query.patterns.push_back(result->name);
      add_partners(*result, options);
    }
    for (const Result& incident : result->incidents) {
      if (fails_the_run(incident)) {
        add_partners(incident, options);
      }
    }
  }
  journal.require_complete();
  if (options.query.patterns.empty()) {
    throw UsageError(formatted("no case failed in {}, so there is nothing to rerun", path));
  }
  options.seed = journal.header().seed;
  options.build_options = options.has_build_options ? options.build_options : journal.header().build_options;
  options.delivery = options.delivery.value_or(journal.header().delivery);
  // A command in a file is never run.
  const auto names_compiler = [](const std::string& word) { return word.starts_with("--spirv-compiler="); };
  if (options.delivery == kSpirvDelivery && options.spirv_compiler.empty() &&
      std::ranges::any_of(journal.header().rerun, names_compiler)) {
    throw UsageError(formatted("the run of {} had --spirv-compiler {}; give that again", path,
                               shell_word(journal.header().spirv_compiler)));
  }
  options.isolate |= journal.header().isolate;
  options.strict |= journal.header().strict;
}

// A baseline may list the cases of every area, so those that are not here are passed over.
std::vector<std::string> patterns_in(const std::string& path, const Catalogue& catalogue) {
  std::vector<ListLine> lines = read_list_file(path);
  const auto entries = std::stable_partition(
      lines.begin(), lines.end(), [](const ListLine& line) { return line.text.find(',') == std::string::npos; });
  std::set<std::string> listed;
  for (const auto& [name, status] : parse_baseline({entries, lines.end()}).statuses) {
    listed.insert(name);
  }
  const std::set<std::string> unknown = unknown_cases(catalogue, listed);
  report_unknown(unknown, path + "'s ");
  std::vector<std::string> patterns;
  std::ranges::set_difference(listed, unknown, std::back_inserter(patterns));
  std::ranges::transform(lines.begin(), entries, std::back_inserter(patterns), &ListLine::text);
  if (patterns.empty()) {
    throw UsageError(formatted("{} names no case{}", path, listed.empty() ? "" : " of this program"));
  }
  return patterns;
}

std::string explain(const Catalogue& catalogue, const UnmatchedPattern& unmatched) {
  const std::string problem = formatted("nothing matches '{}'", capped(unmatched.pattern, 200));
  if (unmatched.found_at) {
    return formatted("{} at this level; add --level {}", problem, name_of(*unmatched.found_at));
  }
  const auto alias = std::ranges::find(khronos_names(), unmatched.pattern, &Alias::name);
  const std::string test =
      alias != khronos_names().end() ? alias->tests.at(0) : parse_case_name(unmatched.pattern).test;
  if (!select_cases(catalogue, {.patterns = {test}, .level = Level::exhaustive}).unmatched.empty()) {
    if (const std::optional<std::string> binary = binary_with_test(test)) {
      return formatted("{} here; {} has it", problem, *binary);
    }
  }
  if (const std::optional<std::string> name = closest_name(catalogue, unmatched.pattern)) {
    return formatted("{}; did you mean '{}'?", problem, *name);
  }
  return problem + "; --list-tests and --list print the names";
}

}  // namespace

void complete_query(const Catalogue& catalogue, Options& options) {
  if (options.rerun_failed) {
    select_failures(*options.rerun_failed, options);
  }
  if (options.case_list) {
    std::ranges::move(patterns_in(*options.case_list, catalogue), std::back_inserter(options.query.patterns));
  }
  if (!options.query.patterns.empty() && !options.rerun_failed) {
    std::ranges::copy(options.added_tests, std::back_inserter(options.query.patterns));
  }
  options.query = with_khronos_names(std::move(options.query), test_names(catalogue));
  if (std::ranges::count(options.query.patterns, "all") != 0) {
    std::cerr << "note: `all` selects the test of the built-in all(); give no name to run every test\n";
  }
}

void report_unused_entries(const Catalogue& catalogue, const Gate& gate) {
  std::set<std::string> names;
  for (const auto& [name, status] : gate.baseline.statuses) {
    names.insert(name);
  }
  report_unknown(unknown_cases(catalogue, names), "the baseline's ");
  report_unused(catalogue, gate.skips);
  report_unused(catalogue, gate.flakes);
}

std::vector<CaseId> select_or_explain(const Catalogue& catalogue, const Query& query) {
  Selection selection = select_cases(catalogue, query);
  std::vector<std::string> problems;
  for (const UnmatchedPattern& unmatched : selection.unmatched) {
    if (problems.size() == kPatternsExplained) {
      problems.push_back(formatted("and {} more", selection.unmatched.size() - problems.size()));
      break;
    }
    problems.push_back(explain(catalogue, unmatched));
  }
  if (!problems.empty()) {
    throw UsageError(join(problems, "\n"));
  }
  if (selection.cases.empty()) {
    throw UsageError(formatted("{} leaves no case to run", !query.newer_than        ? "--exclude"
                                                           : query.excluded.empty() ? "--newer-than"
                                                                                    : "--exclude with --newer-than"));
  }
  return std::move(selection.cases);
}

void send_test_names(const Catalogue& catalogue) {
  Channel channel{Descriptor(kChannelDescriptor)};
  for (const std::string& name : test_names(catalogue)) {
    channel.send(name);
  }
}

}  // namespace gauntlet
