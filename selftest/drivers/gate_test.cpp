// The clgauntlet command: its gate, the Khronos CTS's habits, the reports, and bad input.
#include <gmock/gmock.h>

#include "app/khronos_names.h"
#include "base/text.h"
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

TEST_F(Command, AWrittenBaselineExcusesTheSameFailuresWithoutARerun) {
  const Words run{"run", "not/*2/buffer", "clz/int/buffer", "--journal=j"};
  const auto with = [&](const std::string& option) {
    Words words = run;
    words.push_back(option);
    return words;
  };
  EXPECT_THAT(exits(1, with("--write-baseline=b"), kWrongNot),
              AllOf(HasSubstr("\nnot FAILED\n"), HasSubstr("\nclz passed\n"), EndsWith("FAILED 1 of 2 tests.\n")));
  EXPECT_EQ(results("j").at(kVictim).rerun, Status::fail);
  EXPECT_THAT(scratch.read("b"), AllOf(testing::StartsWith(kVersionLine), EndsWith('\n' + kVictim + ",Fail\n")));
  EXPECT_THAT(exits(0, {"run", "--rerun-failed=j"}), HasSubstr("1 case: 1 pass"));

  scratch.write("b", "\xef\xbb\xbf not/short2/buffer , FAIL\r\n\r\nnot/short5/buffer,crash\r\n");
  EXPECT_THAT(exits(0, with("--baseline=b"), kWrongNot),
              AllOf(Not(HasSubstr("FAILED")), HasSubstr("not/short5/buffer matches no case")));
  EXPECT_EQ(results("j").at(kVictim).rerun, std::nullopt);
}

TEST_F(Command, ACrashThatDoesNotRecurIsAFlakeAndNoPass) {
  Faults faults{.mishaps = {{Mishap::Kind::crash_in_launch, kVictim, 5}}};
  faults.only_once = scratch.write("token", "");
  EXPECT_THAT(exits(1, {"run", kVictim, "--journal=j"}, faults),
              AllOf(HasSubstr("0 pass, 1 flake"), HasSubstr("once only")));
  EXPECT_EQ(results("j").at(kVictim).status, Status::crash);
  scratch.write("flakes", "t/short\\d\n");
  EXPECT_THAT(exits(0, {"report", "j", "--flakes=flakes"}), HasSubstr("0 pass, 1 listed flake"));
}

TEST_F(Command, AKilledWorkerLosesNoCase) {
  const Faults faults{.mishaps = {{Mishap::Kind::hang_in_launch, kVictim}}, .only_once = scratch.write("token", "")};
  const Outcome outcome = run_shell(
      line({"run", kVictim, "--isolate"}, faults) +
      " & run=$!; while [ -e token ] && kill -0 $run; do sleep 0.1; done; kill -9 $(pgrep -P $run); wait $run");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("1 case: 1 pass ("), HasSubstr("1 time: the worker was killed")));
}

TEST_F(Command, AListedSkipIsKeptOutOfItsKernel) {
  scratch.write("skips", "# It takes the machine down.\n^not/short2/\n");
  EXPECT_THAT(exits(0, {"run", "not/*2/buffer", "--skips=skips"},
                    Faults{.mishaps = {{Mishap::Kind::crash_in_build, kVictim, 2}}}),
              HasSubstr("7 pass, 1 skip"));
}

TEST_F(Command, ShardsAreDisjointCompleteAndBalanced) {
  Words all;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    const Words part = split(trimmed(exits(0, {"list", "--level=quick", "*/*int*/buffer", "--shard", shard})), '\n');
    all.insert(all.end(), part.begin(), part.end());
    EXPECT_NEAR(part.size(), 1.0 * all.size() / (shard[0] - '0'), part.size() / 4.0);
  }
  Words whole = split(trimmed(exits(0, {"list", "--level=quick", "*/*int*/buffer"})), '\n');
  std::ranges::sort(all);
  std::ranges::sort(whole);
  EXPECT_EQ(all, whole);
}

TEST_F(Command, MergeTakesAllShardsOfOneRunOnly) {
  scratch.write("list", "not/int2/buffer\r\n not/int4/buffer\r\n");
  exits(0, {"run", "--case-list=list", "--shard=1/2", "--journal=1"});
  exits(0, {"run", "--case-list=list", "--shard=2/2", "--journal=2"});
  exits(0, {"run", "--case-list=list", "--shard=2/2", "--journal=seeded", "--seed=2"});
  refuses({"merge", "1", "-o", "j"}, "shard 2/2 is missing");
  refuses({"merge", "1", "1", "-o", "j"}, "as an earlier journal does");
  refuses({"merge", "1", "seeded", "-o", "j"}, "seed is 2, not 1");
  refuses({"merge", "1", "2", "-o", "2"}, "overwrite");
  exits(0, {"merge", "2", "1", "-o", "j"});
  EXPECT_THAT(exits(0, {"report", "j"}), HasSubstr("2 cases: 2 pass"));
}

TEST_F(Command, ACutJournalOpensDoesNotPassAndResumes) {
  const Words run{"run", "not/int2/buffer", "not/int4/buffer", "--journal=j", "--resume"};
  exits(0, run);
  const std::string whole = scratch.read("j");
  scratch.write("j", whole.substr(0, whole.size() - 20));
  EXPECT_THAT(exits(1, {"report", "j", "--junit=x.xml"}), Not(HasSubstr("PASSED")));
  EXPECT_EQ(xpath("string(/testsuites/@errors)"), "1");
  refuses({"merge", "j", "-o", "m"}, "cut short");
  refuses({"run", "not/int2/buffer", "--journal=j", "--resume"}, "another selection");
  exits(0, run, Faults{.mishaps = {{Mishap::Kind::crash_in_launch, "not/int2/buffer"}}});  // That one is done.
  EXPECT_THAT(results("j"), SizeIs(2));
}

TEST_F(Command, DiffFindsWhatChanged) {
  journal("a", {{"t/int/a"}, {"t/int/b", Status::fail}, {"t/int/c"}});
  journal("b", {{"t/int/a", Status::crash}, {"t/int/b"}, {"t/int/c", Status::skip}});
  journal("better", {{"t/int/a"}, {"t/int/b"}, {"t/int/c"}});
  journal("cut", {{"t/int/a"}}, {.cases = 2});
  EXPECT_THAT(exits(1, {"diff", "a", "b"}),
              AllOf(HasSubstr("New failures: 1\n\nt of int: crash (1 case)\n  t/int/a: pass -> crash\n"),
                    HasSubstr("Became skips: 1\n  t/int/c: pass -> skip\nFixed: 1\n"),
                    HasSubstr("\n  t/int/b: fail -> pass\n"), EndsWith("\nRegression.\n")));
  exits(0, {"diff", "a", "better"});
  exits(1, {"diff", "a", "cut"});
  journal("fewer", {{"t/int/a"}, {"t/int/b"}});
  exits(1, {"diff", "a", "fewer"});
  journal("worse", {{"t/int/a"}, {"t/int/b", Status::crash}, {"t/int/c"}});
  exits(1, {"diff", "a", "worse"});
}

TEST_F(Command, NothingStoredIsLostOrTrustedBlindly) {
  scratch.write("known", "abs/int/literal,Fail\nnot/int/buffer,Fail\n");
  exits(0, {"run", "not/int/buffer", "--write-baseline=known", "--journal=j"});
  EXPECT_EQ(scratch.read("known"), "# clgauntlet 0.3\nabs/int/literal,Fail\n");

  scratch.write("report", "precious");
  refuses({"run", "not/int/buffer", "--journal=j", "--resume", "--seed=2", "--junit=report"}, "seed");
  EXPECT_EQ(scratch.read("report"), "precious");
  exits(1, {"run", "not/int/buffer", "--journal=j", "--resume", "--baseline",
            scratch.write("new", "not/int/buffer,Fail")});
  refuses({"list", "mul24", "--exclude=integer_mul24"}, "--exclude");
}

TEST_F(Command, EveryKhronosNameSelectsCasesOrIsRefused) {
  Words words{"run", "--wimpy", "--skips", scratch.write("everything", ".")};
  for (const Alias& alias : khronos_names()) {
    if (!alias.tests.empty()) {
      words.push_back(alias.name);
    }
  }
  const std::string output = exits(0, words);
  const std::string tests = '\n' + exits(0, {"list", "--list-tests"});
  for (const Alias& alias : khronos_names()) {
    EXPECT_EQ(output.find(formatted("\n{} test not supported\n", alias.name)) == std::string::npos, alias.tests.empty())
        << alias.name;
    for (const std::string& test : alias.tests) {
      EXPECT_NE(tests.find(formatted("\n{}\n", test)), std::string::npos) << test;
    }
  }
  refuses({"run", "async_copy_global_to_local2D"}, "async_copy_global_to_local2D is a test of the Khronos CTS");
  EXPECT_EQ(exits(0, {"list", "--list-tests", "integer_mad*"}), "mad_hi\nmad_sat\nmad24\n");
  EXPECT_THAT(run_shell(command_line({"test_integer_ops", {"integer_clz"}})).output,
              HasSubstr("test_builtins_int has it"));
}

TEST_F(Command, KhronosWordsVariablesAndResults) {
  const std::string output =
      exits(0, {"run", "-t", "1", "quick_int_shift", "-w", "pid0", "id0", "CL_DEVICE_TYPE_CPU", "randomize"}, {},
            {"CL_DEVICE_TYPE=gpu", "CL_CONFORMANCE_RESULTS_FILENAME=r"});
  EXPECT_THAT(output,
              AllOf(HasSubstr("Random seed: "), HasSubstr("\nquick_int_shift passed\n"), EndsWith("\nPASSED test.\n")));
  EXPECT_THAT(scratch.read("r"),
              AllOf(HasSubstr(R"("results":{"quick_int_shift":"pass"})"), HasSubstr(R"("args":"--jobs 1 --wimpy")")));
  EXPECT_THAT(exits(2, {"run", kVictim}, {}, {"CL_DEVICE_TYPE=gpu"}), HasSubstr("no device has the type"));
  refuses({"run", kVictim, "--spirv-validator", "v"}, "--spirv-validator is an option of the Khronos CTS");
}

TEST_F(Command, BadInputIsRefusedWithItsCause) {
  refuses({"run", kVictim, "--baseline", scratch.write("b", "\na/b/c,Flaky\n")}, "b:2: unknown status 'Flaky'");
  refuses({"run", kVictim, "--skips", scratch.write("s", "(")}, "s:1: not a regular expression");
  refuses({"run", "--case-list", scratch.write("l", "# none\n")}, "names no case");
  refuses({"run", kVictim, "--shard=0/2"}, "I from 1 to N");
  refuses({"run", kVictim, "--build-options=-no-such-option"}, "the driver rejects --build-options -no-such-option");
  refuses({"run", kVictim, "--html=absent/x"}, "cannot write absent/x");
  EXPECT_THAT(exits(2, {"run", kVictim, "--junit=/dev/full"}), AllOf(HasSubstr("No space"), Not(HasSubstr("passed"))));
  refuses({"report", "b"}, "expected the header of a journal");
  refuses({"report", scratch.write("long", std::string(5 << 20, 'x'))}, "limit of 4 MiB");
  journal("huge", {}, {.cases = 5'000'000});
  refuses({"report", "huge"}, "limits of a journal");
}

TEST_F(Command, BashCompletesSubcommandsOptionsAndTests) {
  const std::string script = formatted(R"(source <({0} completion)
      try() {{ COMP_WORDS=(clgauntlet "$@"); COMP_CWORD=$#; _clgauntlet {0} "${{@: -1}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[*]}}"; }}
      try me; try run --sha; try run popc)",
                                       shell_word(binary_path("clgauntlet")));
  EXPECT_EQ(run_shell("bash -c " + shell_word(script)).output, "merge\n--shard\npopcount\n");
}

const std::string kOddText = "</script><b id=planted>]]>&\x1b[31m\xff";

TEST_F(Command, ADriversWordsStayTextInTheTerminalAndInXml) {
  journal("j",
          {{"t/int/a"},
           {.name = "t/int/b", .status = Status::fail, .log = kOddText + "\n2\n3\n4\n5\n6", .checked_lanes = 1},
           {"u/int/c", Status::skip}},
          {.device = kOddText, .rerun = {"my clgauntlet"}});
  EXPECT_THAT(
      exits(1, {"report", "j", "--junit=x.xml"}),
      AllOf(Not(HasSubstr("\x1b")), HasSubstr("'my clgauntlet' t/int/b"), HasSubstr("2 lines more in the journal")));
  EXPECT_EQ(xpath("concat(/*/@tests, /*/@failures, /*/@skipped, count(//testsuite))"), "3112");
  EXPECT_THAT(xpath("string(//failure)"), HasSubstr("<b id=planted>]]>&\\x1b"));
}

}  // namespace
}  // namespace gauntlet::selftest
