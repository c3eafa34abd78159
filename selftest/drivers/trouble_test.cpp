// Whom trouble is charged to, and that none of it vanishes.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using enum Mishap::Kind;

class Trouble : public Command {
 protected:
  // Eight cases of one kernel, and one of another.
  std::string nine_exit(int code, const Faults& faults, const Words& more = {}) const {
    Words words{"run", "not/*2/buffer", "not/int4/buffer", "--journal=j"};
    words.insert(words.end(), more.begin(), more.end());
    return exits(code, words, faults);
  }

  Words with(Status status) const { return Outcome{.results = results("j")}.with(status); }

  std::vector<Result> incidents() const {
    std::vector<Result> all;
    for (const auto& [name, result] : results("j")) {
      all.insert(all.end(), result.incidents.begin(), result.incidents.end());
    }
    return all;
  }

  static auto is_incident(const char* name, Status status) {
    return AllOf(testing::Field(&Result::name, name), testing::Field(&Result::status, status));
  }
};

TEST_F(Trouble, TwoCasesTogetherNameEachOtherAndTheirRerunShowsIt) {
  const std::string other = "not/int4/buffer";
  const Faults faults{.mishaps = {{.kind = build_error, .case_name = kVictim, .partner = other}}};
  const std::string output = exits(1, {"run", "not/*short2/buffer", other, "--journal=j"}, faults);
  ASSERT_THAT(with(Status::fail), ElementsAre(other, kVictim));
  EXPECT_THAT(results("j").at(other).message, HasSubstr("only together with " + kVictim));
  EXPECT_THAT(results("j").at(kVictim).partners, ElementsAre(other));
  EXPECT_THAT(output, HasSubstr(formatted("clgauntlet run {} {}\n", other, kVictim)));
  EXPECT_THAT(exits(1, {"run", other, kVictim}, faults), HasSubstr("2 cases: 0 pass, 2 fail"));
  EXPECT_THAT(exits(1, {"run", "--rerun-failed=j"}, faults), HasSubstr("2 cases: 0 pass, 2 fail"));
}

TEST_F(Trouble, AWrongResultNamesTheKernelThatSpoilsItAndItsRerunShowsIt) {
  const std::string spoiler = "barrier_exchange/uint/local.plane";
  const Words run{"run", "--journal=j", kVictim, spoiler, "barrier_exchange/uint/local.size64"};
  Faults faults = kWrongNot;
  exits(1, run, faults);
  EXPECT_THAT(results("j").at(kVictim).partners, testing::IsEmpty());

  faults.rewrites[0].partners = {spoiler};
  EXPECT_THAT(exits(1, run, faults), AllOf(HasSubstr("only in one program with the kernel of " + spoiler),
                                           HasSubstr(formatted("clgauntlet run {} {}\n", kVictim, spoiler))));
  exits(0, {"run", kVictim}, faults);
  exits(1, {"run", kVictim, spoiler}, faults);
  exits(1, {"run", "--rerun-failed=j"}, faults);
}

// Telling this from size repeats kernels and cases, which every family has to bear.
TEST_F(Trouble, TwoCasesTogetherAreFoundInEveryFamily) {
  for (const auto& [one, other] : {std::pair{"barrier_exchange/uint/local.box", "barrier_exchange/uint/local.size64"},
                                   {"vload2/int/local.computed", "vload_half3/float/local.computed"},
                                   {"store_local/char/buffer", "store_local/long/buffer"}}) {
    exits(1, {"run", one, other, "--journal=j"},
          Faults{.mishaps = {{.kind = build_error, .case_name = one, .partner = other}}});
    EXPECT_THAT(with(Status::fail), testing::UnorderedElementsAre(one, other));
  }
}

TEST_F(Trouble, ALimitOfSizeIsReportedOnceAndFailsNothing) {
  for (const Mishap::Kind kind : {build_error, out_of_resources}) {
    EXPECT_THAT(nine_exit(0, {.mishaps = {{kind, "", 100}}}, {"--strict"}),
                AllOf(HasSubstr("9 cases: 9 pass"), HasSubstr("only for the size"), Not(HasSubstr("FAILED"))));
    EXPECT_THAT(incidents(), ElementsAre(is_incident(kSizeIncident, Status::warn)));
  }
}

TEST_F(Trouble, AnotherErrorOfSizeFailsTheRunOnceInEveryReport) {
  const Faults faults{.mishaps = {{invalid_queue, "", 8}}};
  EXPECT_THAT(
      exits(1, {"run", "not/*2/buffer", "--journal=j", "--junit=x.xml"}, faults, {"CL_CONFORMANCE_RESULTS_FILENAME=r"}),
      AllOf(HasSubstr("8 cases: 8 pass"), HasSubstr("clFinish returned CL_INVALID_COMMAND_QUEUE"),
            Not(HasSubstr("PASSED"))));
  EXPECT_THAT(incidents(), ElementsAre(is_incident(kSizeIncident, Status::error)));
  EXPECT_EQ(xpath("string(/testsuites/@errors)"), "1");
  EXPECT_THAT(scratch.read("r"), HasSubstr(R"("program":"fail")"));
  exits(0, {"merge", "j", "-o", "merged"});
  exits(1, {"report", "merged"});
  exits(1, {"run", "not/*2/buffer", "--journal=j", "--resume"});
  exits(0, {"run", "not/*2/buffer", "--journal=sound"});
  exits(1, {"diff", "sound", "j"});
}

TEST_F(Trouble, ACrashOfSizeCanBeListedAsKnown) {
  nine_exit(1, {.mishaps = {{crash_in_launch_of_any, "", 100}}}, {"--write-baseline=b"});
  EXPECT_THAT(with(Status::pass), testing::SizeIs(9));
  EXPECT_EQ(scratch.read("b"), kVersionLine + "\n# Trouble that is no case's\nprogram/any/size,Crash\n");
  exits(0, {"report", "j", "--baseline=b"});
}

TEST_F(Trouble, AnErrorNowAndThenFailsTheRunAndIsCounted) {
  const Faults faults{.mishaps = {{out_of_resources, kVictim}}, .only_once = scratch.write("token", "")};
  EXPECT_THAT(nine_exit(1, faults),
              AllOf(HasSubstr("9 cases: 9 pass"), HasSubstr("1 time: clEnqueueNDRangeKernel returned CL_OUT_OF_RES")));
  EXPECT_THAT(incidents(), ElementsAre(is_incident(kChanceIncident, Status::error)));
  exits(1, {"run", "barrier_exchange/*int/*", "--jobs=1"},
        Faults{.mishaps = {{.kind = out_of_resources, .period = 10}}});
}

TEST_F(Trouble, ADriverThatRunsNothingExits2WhateverIsListed) {
  scratch.write("known", kVictim + ",Fail\n");
  scratch.write("flakes", ".");
  for (const Mishap::Kind kind : {build_error, crash_in_build, crash_in_launch, aborted_launch}) {
    EXPECT_THAT(exits(2, {"run", kVictim, "--baseline=known", "--flakes=flakes", "--journal=j", "--write-baseline=new"},
                      Faults{.mishaps = {{kind}}}),
                AllOf(HasSubstr("cannot run even a trivial kernel"), Not(HasSubstr("PASSED"))));
    EXPECT_THAT(results("j"), IsEmpty());
    EXPECT_FALSE(std::filesystem::exists(scratch.path("new")));
  }
  scratch.write("invalid.cl", "/*!\n[config]\nname: invalid\nexpect_build_fail: true\n!*/\nnonsense");
  exits(2, {"piglit", "invalid.cl"}, Faults{.mishaps = {{build_error}}});
}

// A worker opens the device before anyone waits for its answer.
TEST_F(Trouble, ADeviceThatGivesNoContextAccusesNoCase) {
  EXPECT_THAT(exits(2, {"run", kVictim, "--journal=j"}, Faults{.refuses_context = true}),
              HasSubstr("CL_OUT_OF_RESOURCES"));
  EXPECT_THAT(results("j"), IsEmpty());
}

TEST_F(Trouble, LimitsOfTheShellAccuseNoCase) {
  const Outcome outcome =
      run_shell("ulimit -f 8; " + line({"run", kVictim, "--journal=j"}, {}, {"POCL_CACHE_DIR=cold"}));
  EXPECT_EQ(outcome.exit_code, 2) << outcome.output;
  EXPECT_THAT(outcome.output, HasSubstr("trivial kernel"));
  EXPECT_THAT(results("j"), IsEmpty());
}

TEST_F(Trouble, ADeviceThatFailsAQueryOrIsNotAvailableIsNoSkip) {
  constexpr uint32_t kAvailable = 0x1027;
  constexpr uint32_t kCompilerAvailable = 0x1028;
  constexpr uint32_t kGenericAddressSpace = 0x1069;
  for (const uint32_t query : {kCompilerAvailable, kGenericAddressSpace}) {
    EXPECT_THAT(exits(2, {"run", kVictim}, Faults{.failing_query = query}), HasSubstr("CL_OUT_OF_HOST_MEMORY"));
  }
  EXPECT_THAT(exits(2, {"run", kVictim}, Faults{.denied_query = kAvailable}), HasSubstr("not available"));
}

TEST_F(Trouble, ADeviceThatVanishesIsNamed) {
  const std::string token = scratch.write("token", "");
  EXPECT_THAT(nine_exit(2, {.mishaps = {{crash_in_launch}}, .only_once = token, .device_while = token}),
              HasSubstr("has gone"));
  EXPECT_THAT(results("j"), IsEmpty());
}

TEST_F(Trouble, HangsAreNarrowedDownAndAwaitedByName) {
  const std::string other = "not/long2/buffer";
  EXPECT_THAT(
      nine_exit(1, {.mishaps = {{loop_in_build, kVictim}, {hang_in_launch, other}}}, {"--timeout=6"}),
      AllOf(HasSubstr("Waiting for the build of " + kVictim + ':'), HasSubstr("for a launch of " + other + ':')));
  EXPECT_THAT(with(Status::timeout), ElementsAre(other, kVictim));
  EXPECT_THAT(with(Status::pass), testing::SizeIs(7));
}

TEST_F(Trouble, AHangHoldsUpNoOtherProgram) {
  const Outcome outcome = run_shell(line({"run", "not/int/buffer", "not/int/cl_1_2", "not/int/opt_disable", "--isolate",
                                          "--jobs=1", "--timeout=16", "--journal=j"},
                                         Faults{.mishaps = {{hang_in_build, "not/int/buffer"}}}) +
                                    " & run=$!; until [ $(grep -cs '\"pass\"' j)0 = 20 ]; do kill -0 $run || break; "
                                    "sleep 0.1; done; kill $run; wait");
  EXPECT_THAT(outcome.output, HasSubstr("2 cases: 2 pass"));
}

TEST_F(Trouble, ASlowCompilerCausesNoTimeout) {
  exits(0, {"run", kVictim, "--timeout=4", "--journal=j"},
        Faults{.mishaps = {{.kind = slow_build, .fewest_cases = 100, .seconds_per_case = 1}}});
  EXPECT_THAT(incidents(), ElementsAre(is_incident(kSizeIncident, Status::warn)));
}

// The build needs a third of the limit, and gets a sixth of a core.
TEST_F(Trouble, NorDoesABusyMachine) {
  const Faults faults{.mishaps = {{.kind = slow_build, .case_name = kVictim, .seconds_per_case = 0.7}}};
  const Outcome outcome = run_shell(formatted(R"(
      taskset -cp $(taskset -cp $$ | grep -oE '[0-9]+$') $(exec sh -c 'echo $PPID')
      for rival in 1 2 3 4 5; do timeout 100 sh -c 'while :; do :; done' & rivals="$rivals $!"; done
      {}; kill $rivals)",
                                              line({"run", kVictim, "--isolate", "--timeout=3"}, faults)));
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("1 case: 1 pass ("), Not(HasSubstr("for 3 s"))));
}

TEST_F(Trouble, NorDoesAPause) {
  const Faults faults{.mishaps = {{.kind = slow_build, .seconds_per_case = 1}},
                      .only_once = scratch.write("token", "")};
  const Outcome outcome =
      run_shell(line({"run", kVictim, "--isolate", "--timeout=4"}, faults) +
                " & run=$!; while [ -e token ] && kill -0 $run; do sleep 0.05; done; all=\"$run $(pgrep -P $run)\";"
                " kill -STOP $all; sleep 5; kill -CONT $all; wait $run");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("1 case: 1 pass ("), Not(HasSubstr("for 4 s"))));
}

}  // namespace
}  // namespace gauntlet::selftest
