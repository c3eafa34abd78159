// From failing cases to bugs: causes, baselines, diff and the ways to debug.
#include <gmock/gmock.h>

#include <csignal>

#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const Faults kOtherWrongNot{.rewrites = {{R"((global short2\*.*) = ~a;)", "$1 = -a;"}}};
const Faults kTwoFaults{.rewrites = {{R"( = ~a;)", " = a;"}, {R"(= clz\(a\))", "= popcount(a)"}}};

TEST_F(Command, EveryReportHasTheSameCauses) {
  const std::string output =
      exits(1,
            {"run", "not/*int*/buffer", "clz/int/buffer", "clz/uint/buffer", "popcount/int/buffer", "--isolate",
             "--journal=j", "--junit=x.xml", "--write-baseline=b", "--reproducers=bugs"},
            kTwoFaults);
  std::map<std::string, size_t> sizes;
  for (const auto& [name, result] : results("j")) {
    EXPECT_EQ(result.cause.empty(), result.status == Status::pass) << name;
    sizes[result.cause] += result.reproducer.empty() ? 0 : 1;
  }
  const std::string of_not = "not of int and uint: wrong result";
  const std::string of_clz = "clz of int and uint: wrong result";
  EXPECT_EQ(sizes, (std::map<std::string, size_t>{{"", 0}, {of_not, 12}, {of_clz, 2}}));
  EXPECT_THAT(output, AllOf(HasSubstr(of_not + " (12 cases)"), HasSubstr("Reducing 2 of 2 causes")));
  EXPECT_THAT(exits(1, {"report", "j"}), HasSubstr(of_clz + " (2 cases)"));
  EXPECT_THAT(scratch.read("b"), HasSubstr(formatted("\n\n# {}\n#= clz/int/buffer: wrong result; gave", of_clz)));
  EXPECT_THAT(xpath("string(//testcase[@name='clz/int/buffer']/failure/@message)"), HasSubstr(of_clz));
}

TEST_F(Command, ACauseNamesOurFindingAndACrashTheRuleThatItBreaks) {
  EXPECT_THAT(
      exits(1, {"run", "abs/int/literal", "--isolate"}),
      HasSubstr("likely our finding \"abs of the lowest int or long\": docs/reproducers/pocl/abs_int_literal.cl"));
  EXPECT_THAT(exits(1, {"run", kVictim, "--isolate"},
                    Faults{.mishaps = {{Mishap::Kind::crash_in_launch}}, .only_once = scratch.write("token", "")}),
              AllOf(Not(HasSubstr("our finding")), Not(HasSubstr("[operators-bitwise]"))));
}

TEST_F(Command, ABaselineKeepsItsOrderAndGetsNewEntriesUnderTheirCause) {
  const std::string old = kVersionLine +
                          "# Ticket 7\nsub/int/buffer,Crash\nadd/int/buffer,Fail\n\n# abs of the lowest int or long\n# "
                          "Ticket 9\nabs/long/literal,Fail\n\n# The end\n";
  scratch.write("b", old);
  exits(1, {"run", "abs/int/literal", kVictim, "--isolate", "--write-baseline=b"}, kWrongNot);
  std::vector<std::string> lines = split(scratch.read("b"), '\n');
  EXPECT_EQ(std::erase_if(lines, [](const std::string& line) { return line.starts_with("#= "); }), 2);
  EXPECT_EQ(join(lines, "\n"), kVersionLine +
                                   "# Ticket 7\nsub/int/buffer,Crash\nadd/int/buffer,Fail\n\n# abs of the lowest int "
                                   "or long\n# Ticket 9\nabs/long/literal,Fail\nabs/int/literal,Fail\n\n# The end\n\n# "
                                   "not of short: wrong result\nnot/short2/buffer,Fail\n");
}

TEST_F(Command, SeveralBaselinesAddUpAndServeAsLists) {
  scratch.write("one", "abs/int/literal,Crash\nnot/short2/buffer,Fail\n");
  scratch.write("two",
                "\xef\xbb\xbf"
                "abs/int/literal,Fail\r\nprogram/any/size,Crash\r\nadd/int/buffer,Pass\r\n");
  EXPECT_THAT(exits(0, {"run", "--case-list=one", "--isolate", "--baseline=one", "--baseline=two"}, kWrongNot),
              AllOf(HasSubstr("2 known to fail"), HasSubstr("\nabs has 1 known failure\nabs passed\n"),
                    HasSubstr("in spite of known failures: 2 tests")));
  EXPECT_EQ(exits(0, {"list", "--case-list=two"}), "abs/int/literal\n");
}

TEST_F(Command, AKnownFailureThatChangesFailsTheGateAndTheDiff) {
  exits(1, {"run", kVictim, "--isolate", "--write-baseline=b", "--journal=before"}, kWrongNot);
  exits(0, {"run", kVictim, "--isolate", "--baseline=b", "--journal=same"}, kWrongNot);
  exits(0, {"diff", "before", "same"});
  EXPECT_THAT(exits(1, {"run", kVictim, "--isolate", "--baseline=b", "--journal=after"}, kOtherWrongNot),
              AllOf(HasSubstr("now fail in another way"), HasSubstr("known as    wrong result; gave")));
  EXPECT_THAT(exits(1, {"diff", "before", "after", "--write-cases=list"}),
              AllOf(HasSubstr("Fail in another way: 1"), HasSubstr("    actual  "),
                    ContainsRegex("rerun .* not/short2/buffer")));
  EXPECT_EQ(exits(0, {"list", "--case-list=list"}), kVictim + '\n');
  // Another seed has other values, but a refusal is another kind with any.
  exits(0, {"run", kVictim, "--isolate", "--baseline=b", "--seed=2"}, kOtherWrongNot);
  exits(1, {"run", kVictim, "--isolate", "--baseline=b", "--seed=2"},
        Faults{.mishaps = {{Mishap::Kind::build_error, kVictim}}});
  exits(1, {"report", "after", "--write-baseline=b"});
  exits(0, {"report", "after", "--baseline=b"});
}

TEST_F(Command, DebugRunsInOneProcessAndMapsTheWrongLanes) {
  const Faults one_lane{.rewrites = {{R"((global short2\*.*) = ~a;)", "$1 = ~a + (short2)(0, id == 66);"}}};
  EXPECT_THAT(exits(1, {"run", "--debug", kVictim}, one_lane),
              AllOf(HasSubstr("kernel void"), HasSubstr("work-items in groups of 64"), HasSubstr("[64].s1 ..X...."),
                    Not(HasSubstr("].s0"))));
  EXPECT_THAT(exits(0, {"run", "--debug", kVictim}), HasSubstr("It passes alone"));
  exits(128 + SIGABRT, {"run", "--debug", kVictim}, Faults{.mishaps = {{Mishap::Kind::crash_in_launch, kVictim}}});
  refuses({"run", "--debug", "not"}, "--debug takes one case");
}

TEST_F(Command, RerunFailedTakesOtherBuildOptions) {
  exits(1, {"run", "abs/int/literal", "--isolate", "--journal=j"});
  exits(1, {"run", "--rerun-failed=j"});
  exits(0, {"run", "--rerun-failed=j", "--build-options=-cl-opt-disable"});
}

// Each commit holds the command that stands for its driver.
TEST_F(Command, GitBisectFindsTheCommitPastDriversThatCannotRun) {
  const Words run{"run", "--bisect", "--isolate", kVictim};
  const std::string good = line(run);
  const std::string bad = line(run, kWrongNot);
  const std::string broken = line(run, Faults{.mishaps = {{Mishap::Kind::build_error}}});
  const std::string absent = line(run, {}, {"OCL_ICD_VENDORS=/nonexistent"});
  std::string script =
      formatted("cd {}; git init -q repo; cd repo; git config user.name t; git config user.email t@example.invalid\n",
                shell_word(scratch.path("")));
  size_t number = 0;
  for (const std::string& command : {good, absent, broken, broken, good, bad, bad}) {
    script += formatted("printf %s {} > driver; git add driver; git commit -q --allow-empty -m commit{}\n",
                        shell_word(command), number++);
  }
  EXPECT_THAT(
      run_shell(script +
                "git bisect start HEAD HEAD~6; git bisect run sh driver; git log -1 --format=found:%s bisect/bad")
          .output,
      AllOf(HasSubstr("is the first bad commit"), HasSubstr("found:commit5")));
  EXPECT_EQ(run_shell(broken).exit_code, 125);
  exits(125, {"run", "--bisect", kVictim, "--skips", scratch.write("all", ".")});
  exits(255, {"run", "--bisect", "no_such_test"});
}

TEST_F(Command, PiglitFilesJoinARun) {
  exits(0, {"export", "own", "clz/int/buffer"});
  const Faults faults{.rewrites = {{R"(= clz\(a\))", "= popcount(a)"}}};
  const std::string output = exits(
      1, {"run", "not/int/buffer", "--piglit=own", "--journal=j", "--write-baseline=b", "--reproducers=bugs"}, faults);
  const std::map<std::string, Result> all = results("j");
  ASSERT_GT(all.size(), 1);
  EXPECT_EQ(all.at("not/int/buffer").status, Status::pass);
  EXPECT_THAT(output, HasSubstr("run --piglit=own --case clz-int/piglit/"));
  EXPECT_THAT(exits(1, {"run", "--piglit=own", "--case", all.begin()->first}, faults), HasSubstr("1 case: "));
  exits(0, {"run", "not/int/buffer", "--piglit=own", "--baseline=b"}, faults);
}

TEST_F(Command, EachCommandHasExamplesOfItsOwn) {
  for (const char* command :
       {"run", "list", "devices", "hunt", "piglit", "export", "report", "diff", "merge", "benchmark", "completion"}) {
    EXPECT_THAT(exits(0, {command, "--help"}), HasSubstr(formatted("Examples:\n  clgauntlet {}", command)));
  }
  EXPECT_THAT(exits(0, {"run", "--help"}), HasSubstr("TEST/TYPE/VARIANT"));
}

}  // namespace
}  // namespace gauntlet::selftest
