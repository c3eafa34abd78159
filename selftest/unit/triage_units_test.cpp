// Which failures are one cause, which lines of a log are a kernel's, and what a reproducer may lose.
#include <gmock/gmock.h>

#include "base/text.h"
#include "report/causes.h"
#include "report/findings.h"
#include "reproduce/dead_code.h"
#include "run/program.h"

namespace gauntlet::selftest {
namespace {

Result wrong_result(std::string name, std::string expected = "1", std::string actual = "2") {
  return {.name = std::move(name),
          .status = Status::fail,
          .message = "wrong result",
          .mismatch = Mismatch{.expected = {.decimal = std::move(expected)},
                               .actual = {.decimal = std::move(actual)},
                               .wrong_lanes = 1},
          .checked_lanes = 64};
}

std::vector<std::string> causes_in(const std::vector<Result>& results) {
  Triage triage({});
  std::ranges::for_each(results, [&](const Result& result) { triage.add(result); });
  std::vector<std::string> causes;
  for (const Cause& cause : triage.causes()) {
    causes.push_back(formatted("{} = {}", cause.title, join(cause.cases, " ")));
  }
  return causes;
}

TEST(Causes, APlainFailureExplainsItsSituationsAndTheProgramsThatUseIt) {
  EXPECT_THAT(
      causes_in({wrong_result("chain_add/int/mad_sat.a"),
                 {"chain_add/int/min.a"},
                 {"add/int/buffer"},
                 wrong_result("mad_sat/int/loop"),
                 wrong_result("mad_sat/int/buffer"),
                 wrong_result("mad_sat/long/buffer"),
                 wrong_result("abs/int/literal"),
                 {"abs/int/buffer"}}),
      testing::ElementsAre("mad_sat of int: wrong result = mad_sat/int/buffer mad_sat/int/loop chain_add/int/mad_sat.a",
                           "abs of int with literals: wrong result = abs/int/literal",
                           "mad_sat of long: wrong result = mad_sat/long/buffer"));
}

TEST(Causes, JoinKinAWayToBuildAndTheSameLastWords) {
  const auto crash = [](const char* name, const char* log) {
    return Result{.name = name, .status = Status::crash, .log = log};
  };
  EXPECT_THAT(causes_in({wrong_result("sinpi/float/buffer", "0", "-0"), wrong_result("cospi/float/buffer", "0", "-0"),
                         wrong_result("clz/int/opt_disable"), wrong_result("rotate/int/opt_disable"),
                         crash("add/int/buffer", "x\n/a/b.cpp:12: Assertion `_Z3foo' failed"),
                         crash("sub/int/loop", "/a/b.cpp:99: Assertion `_Z3bar' failed"), crash("mul/int/buffer", "")}),
              testing::UnorderedElementsAre(testing::StartsWith("cospi and sinpi of float: a zero has the wrong sign"),
                                            testing::StartsWith("clz and rotate of int under opt_disable"),
                                            testing::StartsWith("add and sub of int: crash, \"Assertion"),
                                            "mul of int: crash = mul/int/buffer"));
}

TEST(KernelLog, HasOnlyWhatNamesTheKernelOrItsLines) {
  const KernelText first{.name = "first", .body = "  a;\n"};
  const KernelText second{.name = "second", .body = "  b;\n"};
  const Program program{{first.text() + second.text()}, {{{first}, {}, 0}, {{second}, {}, first.text().size()}}};
  const std::string log =
      "Compilation started\nx.cl:2:3: warning: one\n  a;\nx.cl:5:3 <Spelling=y.h:2:1>: two\n  b;\nKernel second was "
      "vectorized";
  EXPECT_EQ(log_of_kernel(program, 0, log), "x.cl:2:3: warning: one\n  a;");
  EXPECT_EQ(log_of_kernel(program, 1, log), "x.cl:5:3 <Spelling=y.h:2:1>: two\n  b;\nKernel second was vectorized");
}

// Few machines have all of these drivers, and a run reads their files only once it has a failure.
TEST(ShippedFindings, AreReadForEveryDriver) {
  const Result of_clang = wrong_result("logical_and/char16/scalar_vector.initialiser");
  for (const char* platform : {"Portable Computing Language", "Intel(R) OpenCL", "rusticl", "Oclgrind"}) {
    EXPECT_EQ(ShippedFindings(platform).matching({&of_clang}).value_or(Finding{}).title,
              "&& and || of constant vectors");
  }
  const Result of_nvidia = wrong_result("mad_sat/long/buffer");
  EXPECT_EQ(ShippedFindings("NVIDIA CUDA").matching({&of_nvidia}).value_or(Finding{}).title, "mad_sat of long");
  EXPECT_FALSE(ShippedFindings("Another").matching({&of_clang}));
}

TEST(DeadCode, GoesUnlessItIsReadOrHasAnEffect) {
  KernelText kernel{.body = R"(  const size_t i = get_global_id(0), unused = get_local_id(0);
  global uint* const side = spare + 32;
  global uint* const far = scratch;
  uint kept[2] = {1, 2};
  const uint sum = work_group_reduce_add(1);
  if (i % 2 == 1) {
    kept[0] += 3;
  }
  far[i] = 1;
  side[i] = kept[i & 1];
  out[i] = far[0];
)"};
  remove_dead_code(kernel, {"spare", "scratch"});
  EXPECT_EQ(kernel.body, R"(  const size_t i = get_global_id(0);
  global uint* const far = scratch;
  const uint sum = work_group_reduce_add(1);
  far[i] = 1;
  out[i] = far[0];
)");
}

}  // namespace
}  // namespace gauntlet::selftest
