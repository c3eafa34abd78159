// --delivery spirv, on a driver that takes modules.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

class Spirv : public Command {
 protected:
  void SetUp() override {
    if (!has_driver(driver = "intel")) {
      GTEST_SKIP() << "scripts/install-deps intel installs it";
    }
  }

  static Words delivered(Words words) {
    words.insert(words.end(), {"--delivery=spirv", "--spirv-cache=cache", "--jobs=1"});
    return words;
  }

  // The option for a compiler that does something first, and then what the default one does.
  std::string compiler(const std::string& first) const {
    const std::string script = formatted("{}\nexec sh {} \"$@\"\n", first, source_path("harness/spirv/compile.sh"));
    return "--spirv-compiler=sh " + scratch.write("compiler", script);
  }

  // No check of a module can tell this from a fault of the driver.
  std::string wrong_not() const { return compiler(R"(sed -i 's/= ~a;/= a;/' "$1")"); }
};

TEST_F(Spirv, EveryKindOfCaseRunsAndTheDriverGetsNoSource) {
  const Faults refuses_source{.mishaps = {{Mishap::Kind::build_error}}};
  exits(0,
        delivered({"run", kVictim, "sqrt/float/buffer", "barrier_exchange/float16/local.offset",
                   "get_global_size/uint/literal_past_third.wide", "get_global_size/uint/variable_past_third.odd",
                   "pointer_program_scope/uchar3/constant", "--journal=j"}),
        refuses_source);
  for (const auto& [name, result] : results("j")) {
    EXPECT_EQ(result.status, Status::pass) << name;
  }
  EXPECT_EQ(JournalReader(scratch.path("j")).header().delivery, "spirv");
  EXPECT_THAT(exits(0, delivered({"hunt", "--count=3"}), refuses_source), testing::HasSubstr("PASSED"));
}

TEST_F(Spirv, AFailureHasItsModuleAsTextAndDiffShowsItAgainstSource) {
  exits(0, {"run", kVictim, "--journal=source"});
  EXPECT_THAT(exits(1, delivered({"run", kVictim, wrong_not(), "--journal=spirv", "--reproducers=bugs"})),
              testing::HasSubstr("run --delivery=spirv"));
  EXPECT_THAT(scratch.read("bugs/not_short_buffer.spvasm"), testing::HasSubstr("OpEntryPoint Kernel"));
  EXPECT_THAT(scratch.read("bugs/not_short_buffer.c"), testing::HasSubstr("OpEntryPoint Kernel"));
  EXPECT_EQ(run_shell(formatted("cd {} && cc not_short_buffer.c -lOpenCL && {} intel ./a.out",
                                shell_word(scratch.path("bugs")), shell_word(source_path("scripts/with-driver"))))
                .exit_code,
            1);
  EXPECT_THAT(exits(1, {"diff", "source", "spirv"}),
              testing::AllOf(testing::HasSubstr("New failures: 1"), testing::HasSubstr("and the second spirv")));
  refuses({"run", kVictim, "--journal=spirv", "--resume"}, "delivery");
}

TEST_F(Spirv, TheCompilersFaultsAreErrorsThatNameIt) {
  const std::string refusing = compiler(R"(if grep -q not/short2/ "$1"; then echo 'no shorts today'; exit 3; fi)");
  exits(1, delivered({"run", "not/*2/buffer", "logical_or/char2/initialiser", refusing, "--journal=j"}));
  for (const auto& [name, result] : results("j")) {
    const bool is_its_fault = name == kVictim || name.starts_with("logical_or/");
    EXPECT_EQ(result.status, is_its_fault ? Status::error : Status::pass) << name;
    EXPECT_EQ(result.message.starts_with("the SPIR-V compiler is at fault"), is_its_fault) << name;
  }
  EXPECT_THAT(results("j").at(kVictim).log, testing::HasSubstr("no shorts today"));
}

TEST_F(Spirv, AModuleIsMadeOnceUnlessItsFileIsDamaged) {
  const Words run = delivered({"run", kVictim, "--isolate", compiler(R"(grep -h not/short2/ "$1" >>calls)")});
  const auto calls_after_run = [&] {
    exits(0, run);
    return std::ranges::count(scratch.read("calls"), '\n');
  };
  EXPECT_EQ(calls_after_run(), 1);
  EXPECT_EQ(calls_after_run(), 1);
  run_shell(formatted("truncate -s -20 {}/*", shell_word(scratch.path("cache/modules"))));
  EXPECT_EQ(calls_after_run(), 2);
}

TEST_F(Spirv, NothingPassesWithoutTheToolsOrADeviceForThem) {
  refuses(delivered({"run", kVictim, "--spirv-compiler=no-such-compiler"}), "no-such-compiler");
  refuses(delivered({"run", kVictim, "--spirv-compiler=cp"}), "not even a trivial kernel");
  refuses({"run", kVictim, "--spirv-compiler=cc"}, "needs --delivery spirv");
  refuses(delivered({"run", kVictim, "--dump-source=dump"}), "--dump-source writes source");
  if (has_driver(driver = "oclgrind")) {
    refuses(delivered({"run", kVictim}), "takes no SPIR-V");
  }
}

}  // namespace
}  // namespace gauntlet::selftest
