#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include "app/build_info.h"
#include "base/text.h"
#include "report/journal.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {

using Words = std::vector<std::string>;

inline const std::string kVictim = "not/short2/buffer";
inline const std::string kVersionLine =
    formatted("# clgauntlet {}\n", kSuiteVersion.substr(0, kSuiteVersion.rfind('.')));  // Of a baseline.
inline const Faults kWrongNot{.rewrites = {{R"((global short2\*.*) = ~a;)", "$1 = a;"}}};

// Runs the clgauntlet command in a scratch folder.
class Command : public testing::Test {
 protected:
  std::string line(const Words& words, const std::optional<Faults>& faults = {}, const Words& environment = {}) const {
    return formatted("cd {}; {}", shell_word(scratch.path("")),
                     command_line({"clgauntlet", words, driver, faults, environment}));
  }

  // Runs in the scratch folder, and gives the output.
  std::string exits(int code, const Words& words, const std::optional<Faults>& faults = {},
                    const Words& environment = {}) const {
    const Outcome outcome = run_shell(line(words, faults, environment));
    EXPECT_EQ(outcome.exit_code, code) << join(words, " ") << '\n' << outcome.output;
    return outcome.output;
  }

  void refuses(const Words& words, const std::string& reason) const {
    EXPECT_THAT(exits(2, words), testing::HasSubstr(reason));
  }

  void journal(const std::string& name, const std::vector<Result>& results, RunHeader header = {}) const {
    header.cases += results.size();
    JournalWriter writer(scratch.path(name));
    writer.start(header);
    writer.add(results);
  }

  std::map<std::string, Result> results(const std::string& name) const { return results_in(scratch.read(name)); }

  std::string xpath(const std::string& query) const {
    return std::string(trimmed(
        run_shell(formatted("xmllint --xpath {} {}", shell_word(query), shell_word(scratch.path("x.xml")))).output));
  }

  // Runs the body of an async function in x.html, in a narrow window, and gives what it returns or throws.
  std::string in_browser(const std::string& script, const std::string& fragment = "") const {
    const std::string page = scratch.write(
        "driven.html", formatted("{}<script>onload = () => setTimeout(() => (async () => {{ {} "
                                 "}})().catch(String).then(text => {{ document.body.textContent = text; }}));</script>",
                                 scratch.read("x.html"), script));
    return run_shell(
               formatted(
                   "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                   "--disable-component-update --disable-sync --host-resolver-rules='MAP * ~NOTFOUND' {} "
                   "--user-data-dir={} --window-size=800,700 --virtual-time-budget=20000 --dump-dom {} 2>/dev/null | "
                   "sed -n '/<body/,$p' | head -c 4000",
                   geteuid() == 0 ? "--no-sandbox" : "", shell_word(scratch.path("profile")),
                   shell_word("file://" + page + fragment)))
        .output;
  }

  ScratchFolder scratch;
  std::string driver = "pocl";
};

}  // namespace gauntlet::selftest
