#include "app/selection.h"

#include <fnmatch.h>

#include <filesystem>

#include "app/build_info.h"
#include "base/error.h"
#include "base/text.h"
#include "run/process.h"

namespace gauntlet {
namespace {

constexpr size_t kPatternsExplained = 5;

// A binary holds its own area only, so it asks those beside it.
std::optional<std::string> binary_with_test(const std::string& test) {
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
  for (const std::string& name : split(kAreaBinaries, ';')) {
    if (name == self.filename()) {
      continue;
    }
    Process sibling(self.parent_path() / name, {name, std::string(kTestNamesFlag)}, false);
    const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    while (const std::optional<std::string> offered = sibling.receive(deadline)) {
      if (fnmatch(test.c_str(), offered->c_str(), 0) == 0) {
        return name;
      }
    }
  }
  return std::nullopt;
}

std::string explain(const Catalogue& catalogue, const UnmatchedPattern& unmatched) {
  const std::string problem = formatted("nothing matches '{}'", capped(unmatched.pattern, 200));
  if (unmatched.found_at) {
    return formatted("{} at this level; add --level {}", problem, name_of(*unmatched.found_at));
  }
  const std::string test = parse_case_name(unmatched.pattern).test;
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
    throw UsageError("--exclude leaves no case to run");
  }
  return std::move(selection.cases);
}

void send_test_names(const Catalogue& catalogue) {
  Channel channel{Descriptor(kChannelDescriptor)};
  for (const std::string& name : test_names(catalogue)) {
    channel.send(name + '\n');
  }
}

}  // namespace gauntlet
