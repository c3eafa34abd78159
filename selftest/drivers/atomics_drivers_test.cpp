// Verdicts and reproducers of atomic cases, whose results depend on the order of work-items.
#include "selftest/drivers/command.h"

namespace gauntlet::selftest {
namespace {

class AtomicReproducer : public Command {
 protected:
  // Gives the text of the case's C program, which has to fail with the fault and to pass without it.
  std::string reduced(const std::string& name, const Faults& faults) {
    exits(1, {"run", name, "--isolate", "--reproducers", "bugs", "--journal", "j"}, faults);
    result = results("j").at(name);
    const std::string source = std::filesystem::path(scratch.path(result.reproducer)).replace_extension(".c");
    const std::string program = scratch.path("program");
    const Outcome built =
        run_shell(formatted("cc -std=c99 -Wall -Werror {} -o {} -lOpenCL", shell_word(source), shell_word(program)));
    EXPECT_EQ(built.exit_code, 0) << built.output;
    EXPECT_EQ(run_shell(command_line({program, {}, driver, faults})).exit_code, 1);
    EXPECT_EQ(run_shell(command_line({program, {}, driver})).exit_code, 0);
    return read_text(source, 1 << 20);
  }

  Result result;
};

TEST_F(AtomicReproducer, OfAWrongValueIsAPiglitFileOfOneWorkItem) {
  const Faults faults{.rewrites = {{R"(atomic_sub\(p, a\))", "$& - a"}}};
  EXPECT_THAT(reduced("atomic_sub/int/local", faults), testing::HasSubstr("fails with a single one"));
  EXPECT_FALSE(result.is_racy);
  exits(1, {"piglit", result.reproducer}, faults);
  exits(0, {"piglit", result.reproducer});
}

TEST_F(AtomicReproducer, OfAWrongOrderHasItsOwnCheck) {
  const Faults faults{.rewrites = {{R"(barrier\(CLK_LOCAL_MEM_FENCE \| CLK_GLOBAL_MEM_FENCE\);)", ""}}};
  EXPECT_THAT(reduced("atomic_add/uint/global.barrier", faults), testing::HasSubstr("is older than"));
  EXPECT_TRUE(result.is_racy);
}

TEST_F(AtomicReproducer, OfAHammerAddsUpTheChanges) {
  const Faults faults{.rewrites = {{R"((r = atomic_fetch_add_explicit\(p, )a)", "$1rank == 1 && trip == 5 ? 0 : a"}}};
  EXPECT_THAT(reduced("atomic_fetch_add/uint/global.relaxed.device.hammer", faults),
              testing::HasSubstr("fails with 2 in groups of 2"));
}

TEST_F(AtomicReproducer, OfALitmusTestKeepsItsInstances) {
  const Faults faults{.rewrites = {{R"((const uint r1 = )(.*);)", "$1instance == 4000 ? 0 : $2;"}}};
  EXPECT_THAT(reduced("litmus_message_passing/uint/global.acq_rel.work_group.calm", faults),
              testing::HasSubstr("forbidden outcome: r0=1 r1=0, first in instance 4000"));
}

class AtomicVerdict : public Command {};

TEST_F(AtomicVerdict, OfAnOlderFunctionOnlyWarnsWhereGroupsShareAnObject) {
  const Faults faults{
      .rewrites = {{R"(r = atomic_add\(p, a\);)", "r = atomic_add(p, rank == 1 && trip == 5 ? 0 : a);"}}};
  exits(1, {"run", "atomic_add/uint/global.hammer", "atomic_add/uint/local.hammer", "--journal=j"}, faults);
  EXPECT_EQ(results("j").at("atomic_add/uint/global.hammer").status, Status::warn);
  EXPECT_EQ(results("j").at("atomic_add/uint/local.hammer").status, Status::fail);
  exits(1, {"run", "atomic_add/uint/global.hammer", "--strict"}, faults);
}

TEST_F(AtomicVerdict, OfFloatsIsASkipWithoutSignedZeros) {
  exits(0, {"run", "atomic_xchg/float/global", "atomic_xchg/int/global", "--build-options=-cl-no-signed-zeros",
            "--journal=j"});
  EXPECT_EQ(results("j").at("atomic_xchg/float/global").status, Status::skip);
  EXPECT_EQ(results("j").at("atomic_xchg/int/global").status, Status::pass);
}

}  // namespace
}  // namespace gauntlet::selftest
