#include "selftest/support/suite_run.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/text.h"
#include "model/json.h"
#include "selftest/layer/faults_json.h"

namespace gauntlet::selftest {

std::string ScratchFolder::write(std::string_view name, std::string_view text) const {
  std::ofstream(path(name), std::ios::binary) << text;
  return path(name);
}

std::string ScratchFolder::read(std::string_view name) const {
  std::ostringstream text;
  text << std::ifstream(path(name), std::ios::binary).rdbuf();
  return text.str();
}

std::string source_path(std::string_view relative) { return std::filesystem::path(SOURCE_FOLDER) / relative; }
std::string binary_path(std::string_view name) { return std::filesystem::path(BINARY_FOLDER) / name; }

std::map<std::string, Status> Outcome::statuses() const {
  std::map<std::string, Status> all;
  for (const auto& [name, result] : results) {
    all[name] = result.status;
  }
  return all;
}

std::vector<std::string> Outcome::with(Status status) const {
  std::vector<std::string> names;
  for (const auto& [name, result] : results) {
    if (result.status == status) {
      names.push_back(name);
    }
  }
  return names;
}

std::string command_line(const Invocation& invocation) {
  std::vector<std::string> words{source_path("scripts/with-driver"), invocation.driver, "env"};
  words.insert(words.end(), invocation.environment.begin(), invocation.environment.end());
  if (invocation.faults) {
    words.emplace_back("OPENCL_LAYERS=" FAULT_LAYER);
    words.push_back(formatted("{}={}", kFaultsVariable, Json(*invocation.faults).dump()));
  }
  words.push_back(binary_path(invocation.binary));
  words.insert(words.end(), invocation.arguments.begin(), invocation.arguments.end());
  std::ranges::transform(words, words.begin(), shell_word);
  return join(words, " ");
}

Outcome run_shell(const std::string& command) {
  const ScratchFolder scratch;
  const int status = std::system(formatted("({}\n) >{} 2>&1", command, shell_word(scratch.path("output"))).c_str());
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), scratch.read("output")};
}

Outcome run_suite(Invocation invocation) {
  const ScratchFolder scratch;
  invocation.arguments.insert(invocation.arguments.end(), {"--journal", scratch.path("journal")});
  Outcome outcome = run_shell(command_line(invocation));
  outcome.results = results_in(scratch.read("journal"));
  return outcome;
}

std::map<std::string, Result> results_in(const std::string& journal_text) {
  std::map<std::string, Result> results;
  std::istringstream lines(journal_text);
  std::string line;
  std::getline(lines, line);  // The header.
  while (std::getline(lines, line)) {
    const auto result = Json::parse(line).get<Result>();
    if (!results.emplace(result.name, result).second) {
      throw std::runtime_error("the journal has two results for " + result.name);
    }
  }
  return results;
}

std::optional<std::filesystem::path> piglit_folder() {
  const Outcome listed = run_shell("ls -d /usr/lib/*/piglit");
  return listed.exit_code == 0 || std::getenv("CI") != nullptr ? std::optional(trimmed(listed.output)) : std::nullopt;
}

bool has_driver(std::string_view driver) {
  return std::getenv("CI") != nullptr ||
         run_shell(formatted("{} {} true", shell_word(source_path("scripts/with-driver")), driver)).exit_code == 0;
}

}  // namespace gauntlet::selftest
