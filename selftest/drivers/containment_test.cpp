// Each kind of fault in a driver gives the right status for the right case, while the other cases complete.
#include <gmock/gmock.h>

#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using enum Mishap::Kind;

// Eight cases of one kernel, and one of another kernel in the same program.
const std::vector<std::string> kSelection{"not/*2/buffer", "not/int4/buffer"};
constexpr const char* kStruck = "not/short2/buffer";

Outcome run_with(const Faults& faults, const std::vector<std::string>& options = {}) {
  Invocation invocation{.binary = "test_integer_ops", .arguments = kSelection, .faults = faults};
  invocation.arguments.insert(invocation.arguments.end(), options.begin(), options.end());
  return run_suite(invocation);
}

Result only_struck_has(Status status, const Outcome& outcome) {
  EXPECT_EQ(outcome.exit_code, 1) << outcome.output;
  EXPECT_THAT(outcome.with(status), ElementsAre(kStruck)) << outcome.output;
  EXPECT_THAT(outcome.with(Status::pass), SizeIs(8));
  return outcome.results.at(kStruck);
}

// In the replacement, $1 is the work-item's output in the struck case.
Faults changed_store(const char* replacement) {
  return {.rewrites = {{R"((\(\(global short2\*\)out \+ id\)\[\d+\]) = ~a;)", replacement}}};
}

TEST(Containment, ASoundDriverPassesHoweverMuchItPrints) {
  const Outcome outcome = run_with({.noise = "{\"kind\":4}\nFAILED\n" + std::string(50'000, 'x')});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.with(Status::pass), SizeIs(9));
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("FAILED")));
}

TEST(Containment, OneFlippedBit) {
  const Outcome outcome = run_with(changed_store("$1 = ~a ^ (short2)((short)0, (short)(id == 70 ? 4 : 0));"));
  const Mismatch mismatch = only_struck_has(Status::fail, outcome).mismatch.value();
  EXPECT_EQ(mismatch.work_item, "70");
  EXPECT_EQ(mismatch.lane, 1);
  EXPECT_EQ(mismatch.wrong_lanes, 1);
  EXPECT_EQ(std::stoi(mismatch.expected.decimal), ~std::stoi(mismatch.inputs.at(0).decimal));
  EXPECT_EQ(std::stoi(mismatch.actual.decimal), std::stoi(mismatch.expected.decimal) ^ 4);
  for (const char* text : {"~a", "lane 1 of work-item 70", "1 of 2048 lanes", "[operators-bitwise]", "rerun"}) {
    EXPECT_THAT(outcome.output, HasSubstr(text));
  }
}

TEST(Containment, OneDroppedWrite) {
  const Result result = only_struck_has(Status::fail, run_with(changed_store("if (id != 5) $1 = ~a;")));
  EXPECT_THAT(result.message, HasSubstr("may have been dropped"));
}

TEST(Containment, Overrun) {
  const Faults faults = changed_store("$1 = ~a; if (id + 1 == get_global_size(0)) (&$1)[1] = a;");
  EXPECT_THAT(only_struck_has(Status::fail, run_with(faults)).message, HasSubstr("1 byte after"));
}

TEST(Containment, BuildError) {
  const Result result = only_struck_has(Status::fail, run_with({.mishaps = {{build_error, kStruck}}}));
  EXPECT_THAT(result.log, HasSubstr("planted build error"));
}

TEST(Containment, Crash) {
  for (const Mishap::Kind kind : {crash_in_build, crash_in_launch}) {
    const Result result = only_struck_has(Status::crash, run_with({.mishaps = {{kind, kStruck}}}));
    EXPECT_THAT(result.message, HasSubstr("signal 6"));
    EXPECT_THAT(result.log, HasSubstr("planted crash"));
  }
}

TEST(Containment, ADriverThatExitsWithZero) {
  only_struck_has(Status::crash, run_with({.mishaps = {{exit_in_launch, kStruck}}}));
}

TEST(Containment, OutOfResources) {
  const Result result = only_struck_has(Status::error, run_with({.mishaps = {{out_of_resources, kStruck}}}));
  EXPECT_THAT(result.message, HasSubstr("CL_OUT_OF_RESOURCES"));
}

TEST(Containment, AnAbortedLaunchGivesItsErrorAndNoWrongResult) {
  Faults faults = changed_store(";");
  faults.mishaps = {{aborted_launch, kStruck}};
  const Result result = only_struck_has(Status::fail, run_with(faults));
  EXPECT_THAT(result.message, HasSubstr("aborted: its event has CL_INVALID_OPERATION"));
  EXPECT_FALSE(result.mismatch);
  EXPECT_THAT(result.rule, IsEmpty());
}

TEST(Containment, AWrongWrapAroundWarnsUnlessStrict) {
  Invocation invocation{.binary = "test_integer_ops",
                        .arguments = {"add/int2/buffer", "add/int2/wrap"},
                        .faults = {{.rewrites = {{R"((global int2\*.*) = a \+ b;)", "$1 = add_sat(a, b);"}}}}};
  const Outcome lenient = run_suite(invocation);
  EXPECT_EQ(lenient.exit_code, 0);
  EXPECT_THAT(lenient.with(Status::warn), ElementsAre("add/int2/wrap"));
  invocation.arguments.emplace_back("--strict");
  const Outcome strict = run_suite(invocation);
  EXPECT_EQ(strict.exit_code, 1);
  EXPECT_THAT(strict.with(Status::fail), ElementsAre("add/int2/wrap"));
  EXPECT_THAT(strict.with(Status::warn), IsEmpty());
}

TEST(Containment, AnAdvisoryCaseMayTrapButHasToBuild) {
  const auto status_with = [](Mishap::Kind kind) {
    const char* name = "rem/int/unspecified";
    return run_suite({"test_integer_ops", {name, "--isolate"}, "pocl", Faults{.mishaps = {{kind, name}}}})
        .results.at(name)
        .status;
  };
  EXPECT_EQ(status_with(crash_in_launch), Status::warn);
  EXPECT_EQ(status_with(crash_in_build), Status::crash);
  EXPECT_EQ(status_with(build_error), Status::fail);
}

TEST(Containment, AZeroDivisorThatSpoilsItsVectorOnlyWarns) {
  const Outcome outcome = run_suite(
      {.binary = "test_integer_ops",
       .arguments = {"div/uint2/buffer", "div/uint2/unspecified", "div/uint2/beside_unspecified", "--isolate"},
       .faults = {{.rewrites = {{R"(= a / b;)", "= b.x == 0 || b.y == 0 ? (uint2)7 : a / max(b, 1U);"}}}}});
  EXPECT_THAT(outcome.with(Status::pass), ElementsAre("div/uint2/buffer", "div/uint2/unspecified"));
  EXPECT_THAT(outcome.with(Status::warn), ElementsAre("div/uint2/beside_unspecified"));
}

}  // namespace
}  // namespace gauntlet::selftest
