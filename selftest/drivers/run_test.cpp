// What a user of an area binary sees and can rely on.
#include <gmock/gmock.h>

#include <set>

#include "base/text.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Outcome built_ins(std::vector<std::string> arguments, std::vector<std::string> environment = {}) {
  return run_shell(command_line({"test_builtins_int", std::move(arguments), "pocl", {}, std::move(environment)}));
}

void expect_refusal(const Outcome& outcome, const std::string& text) {
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.output, HasSubstr(text));
}

TEST(Usage, ListingNeedsNoDevice) {
  const Outcome outcome = built_ins({"--list", "abs/int?/buffer", "clz/long/buffer", "--exclude", "*/int[23]/*"},
                                    {"OCL_ICD_VENDORS=/nonexistent"});
  EXPECT_EQ(outcome.output, "abs/int4/buffer\nabs/int8/buffer\nclz/long/buffer\n");
}

TEST(Usage, MistakesGetAdvice) {
  expect_refusal(built_ins({"add_stat"}), "did you mean 'add_sat'?");
  expect_refusal(built_ins({"abs/int4/bufer"}), "did you mean 'abs/int4/buffer'?");
  expect_refusal(built_ins({"shl"}), "test_integer_ops has it");
  expect_refusal(built_ins({"--level", "quick", "abs/*/loop"}), "add --level default");
  expect_refusal(built_ins({"--seed", "-1"}), "not a whole number");
  expect_refusal(built_ins({"--jobs", "0"}), "--jobs");
  expect_refusal(built_ins({"--device", "Voodoo"}), "Portable Computing Language");
  expect_refusal(built_ins({}, {"OCL_ICD_VENDORS=/nonexistent"}), "pocl-opencl-icd");
}

TEST(Usage, ASelectionThatIsSkippedWholeDoesNotPass) {
  const Outcome outcome = built_ins({"abs/int/cl_3_1"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("SKIPPED"), HasSubstr("needs OpenCL C 3.1"), Not(HasSubstr("PASSED"))));
  EXPECT_EQ(built_ins({"abs/int/cl_3_1", "--fail-on-skip"}).exit_code, 1);
}

const Faults kBrokenNot{.rewrites = {{R"((global short2\*.*) = ~a;)", "$1 = a;"}}};

TEST(Usage, ABaselineExcusesItsFailuresAndNoOthers) {
  const ScratchFolder scratch;
  const auto exit_code = [&](const char* baseline) {
    return run_suite({"test_integer_ops",
                      {"not/*short2/buffer", "--baseline", scratch.write("known", baseline)},
                      "pocl",
                      kBrokenNot})
        .exit_code;
  };
  EXPECT_EQ(exit_code("not/short2/buffer,Fail\n"), 0);
  EXPECT_EQ(exit_code("not/short2/buffer,Crash\n"), 1);
  EXPECT_EQ(exit_code("not/short2/buffer,Fail\nnot/ushort2/buffer,Fail\n"), 1);
}

TEST(Usage, ThePrintedCommandRerunsTheCase) {
  const std::vector<std::string> arguments{"not/*2/buffer", "--seed=7", "--build-options=-DA=1 -DB=2"};
  const Outcome first = run_suite({"test_integer_ops", arguments, "pocl", kBrokenNot});
  const size_t start = first.output.find(binary_path("test_integer_ops"));
  ASSERT_NE(start, std::string::npos) << first.output;
  const std::string rerun = split(first.output.substr(start + binary_path("test_integer_ops").size()), '\n').front();
  const Outcome second = run_shell(command_line({"test_integer_ops", {}, "pocl", kBrokenNot}) + rerun);
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_THAT(second.output, AllOf(HasSubstr("Seed:   7"), HasSubstr("1 case: 0 pass, 1 fail")));
}

// A line for each launch, with a hash of its kernel and one of its data.
std::set<std::string> launches(const std::vector<std::string>& arguments) {
  const ScratchFolder scratch;
  const Outcome outcome = run_suite({"test_integer_ops", arguments, "pocl", Faults{.launch_log = scratch.path("log")}});
  EXPECT_EQ(outcome.with(Status::pass).size(), outcome.results.size()) << outcome.output;
  const std::vector<std::string> lines = split(trimmed(scratch.read("log")), '\n');
  return {lines.begin(), lines.end()};
}

TEST(Determinism, CodeAndDataAreTheSameForAnyJobsAndSelection) {
  const std::set<std::string> all = launches({"not/int/buffer", "not/int/opt_disable", "not/int/cl_1_2", "--jobs=1"});
  EXPECT_EQ(all.size(), 3);
  EXPECT_EQ(launches({"not/int/buffer", "not/int/opt_disable", "not/int/cl_1_2", "--jobs=3"}), all);
  EXPECT_THAT(all, Contains(*launches({"not/uint/buffer"}).begin()));
  EXPECT_THAT(all, Not(Contains(*launches({"not/int/buffer", "--seed=2"}).begin())));
}

// Starts a run whose second batch hangs, signals it once a result is out, and prints what is left of its processes.
Outcome signalled_run(const char* signal, const ScratchFolder& scratch) {
  const Invocation hanging{"test_integer_ops",
                           {"not/int/buffer", "not/int/cl_1_2", "--jobs=2", "--journal", scratch.path("journal")},
                           "pocl",
                           Faults{.mishaps = {{Mishap::Kind::hang_in_build, "not/int/cl_1_2"}}}};
  return run_shell(formatted(R"(
      {0} & run=$!
      until grep -qs not/int/buffer.,.*status {1} && workers=$(pgrep -P $run); do kill -0 $run || exit 99; sleep 0.1; done
      kill -{2} $run; wait $run; status=$?
      for attempt in $(seq 50); do left=$(ps -o stat= $workers | grep -v Z) || break; sleep 0.1; done
      echo "left: [$left]"; exit $status)",
                             command_line(hanging), shell_word(scratch.path("journal")), signal));
}

TEST(Signals, CtrlCLeavesAValidJournalAndNoProcess) {
  const ScratchFolder scratch;
  const Outcome outcome = signalled_run("INT", scratch);
  EXPECT_EQ(outcome.exit_code, 130);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("left: []"), HasSubstr("1 case did not run"), Not(HasSubstr("PASSED"))));
  EXPECT_THAT(results_in(scratch.read("journal")), ElementsAre(testing::Key("not/int/buffer")));
}

TEST(Signals, NoWorkerOutlivesAKilledSupervisor) {
  const ScratchFolder scratch;
  EXPECT_THAT(signalled_run("KILL", scratch).output, HasSubstr("left: []"));
}

TEST(Signals, NorDoesAProcessThatTheDriverStarted) {
  const Invocation hanging{"test_integer_ops",
                           {"not/int/buffer", "--isolate"},
                           "pocl",
                           Faults{.mishaps = {{Mishap::Kind::hang_in_child, "not/int/buffer"}}}};
  const Outcome outcome = run_shell(formatted(R"(
      {} & run=$!
      until worker=$(pgrep -o -P $run) && child=$(pgrep -x -g $worker sleep); do kill -0 $run || exit 99; sleep 0.1; done
      kill -KILL $run
      for attempt in $(seq 50); do left=$(ps -o stat= $child | grep -v Z) || break; sleep 0.1; done
      echo "left: [$left]")",
                                              command_line(hanging)));
  EXPECT_THAT(outcome.output, HasSubstr("left: []"));
}

TEST(Binaries, BringOnlyLibcAndTheLoaderIntoTheDriversProcess) {
  const Outcome needed = run_shell("readelf -d " + shell_word(binary_path("test_builtins_int")) + " | grep NEEDED");
  for (const std::string& line : split(trimmed(needed.output), '\n')) {
    EXPECT_THAT(line, testing::ContainsRegex(R"(\[(libOpenCL|libc|libm|ld-linux[-a-z0-9]*)\.so)"));
  }
}

TEST(SmallDevice, ExpressionsShrinkOrSkipAndNoneFails) {
  const Limits tiny{.constant_bytes = 1024,
                    .parameter_bytes = 256,
                    .allocation_bytes = 65536,
                    .group_size = 1,
                    .without_int64 = true};
  const Outcome outcome =
      run_suite({"test_builtins_int",
                 {"upsample/*16/buffer", "upsample/*/constant", "upsample/*/uniform", "upsample/*t/widened"},
                 "pocl",
                 Faults{.limits = tiny}});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  EXPECT_EQ(outcome.results.at("upsample/short16/buffer").group, "1");
  EXPECT_THAT(outcome.results.at("upsample/int16/buffer").message, HasSubstr("cles_khr_int64"));
  EXPECT_THAT(outcome.results.at("upsample/short/widened").message, HasSubstr("cles_khr_int64"));
}

TEST(Oclgrind, OurExpressionKernelsAreClean) {
  if (!has_driver("oclgrind")) {
    GTEST_SKIP() << "scripts/install-deps oclgrind installs it";
  }
  Invocation checked{"test_builtins_int",
                     {"rotate/ushort/*", "rotate/uint3/*", "--isolate", "--verbose"},
                     "oclgrind",
                     {},
                     {"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1"}};
  const Outcome clean = run_suite(checked);
  EXPECT_THAT(clean.with(Status::pass), Not(IsEmpty()));
  EXPECT_THAT(clean.output, AllOf(Not(HasSubstr("data race")), Not(HasSubstr("Invalid"))));

  checked.arguments = {"rotate/uint/buffer", "--isolate", "--verbose"};
  checked.faults = {.rewrites = {{R"(out \+ id\))", "out + id / 2)"}}};
  EXPECT_THAT(run_suite(checked).output, HasSubstr("data race"));
}

}  // namespace
}  // namespace gauntlet::selftest
