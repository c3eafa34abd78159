// From a failure to files that show it without the suite.
#include <gmock/gmock.h>

#include "base/text.h"
#include "os/files.h"
#include "selftest/support/suite_run.h"

namespace gauntlet::selftest {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Runs cases on a driver with a planted fault, and tries their reproducers with the fault and without.
class Reproducer : public testing::Test {
 protected:
  std::string reduce(const Faults& planted, std::vector<std::string> arguments) {
    faults = planted;
    arguments.insert(arguments.begin(), {"run", "--reproducers", scratch.path("bugs"), "--html", scratch.path("page")});
    outcome = run_suite({"clgauntlet", arguments, driver, faults});
    for (const auto& [name, result] : outcome.results) {
      EXPECT_EQ(is_failure(result.status), !result.reproducer.empty()) << name << outcome.output;
      path = std::max<std::filesystem::path>(path, result.reproducer);
    }
    EXPECT_THAT(outcome.output, HasSubstr("reproducer  " + path.string()));
    EXPECT_THAT(scratch.read("page"), HasSubstr(path.string()));
    return read_text(path, 1 << 20);
  }

  int exit_code_as_piglit_file(std::optional<Faults> planted) const {
    return run_suite({"clgauntlet", {"piglit", path}, driver, std::move(planted)}).exit_code;
  }

  void expect_c_program_to_tell() {
    const std::string program = scratch.path("program");
    const Outcome built = run_shell(formatted("cc -std=c99 -Wall -Werror {} -o {} -lOpenCL",
                                              shell_word(path.replace_extension(".c").string()), shell_word(program)));
    ASSERT_EQ(built.exit_code, 0) << built.output;
    EXPECT_NE(run_shell(command_line({program, {}, driver, faults})).exit_code, 0);
    EXPECT_EQ(run_shell(command_line({program, {}, driver})).exit_code, 0);
  }

  ScratchFolder scratch;
  const std::string driver = has_driver("intel") ? "intel" : "pocl";  // It builds fastest.
  Faults faults;
  Outcome outcome;
  std::filesystem::path path;
};

TEST_F(Reproducer, KeepsTheWorkItemsThatTheFaultNeeds) {
  const std::string text =
      reduce({.rewrites = {{"= ~a;", "= sizeof(a) / vec_step(a) == 2 && get_local_id(0) == 5 ? a : ~a;"}}},
             {"not/short[48]/buffer"});
  EXPECT_THAT(text, AllOf(HasSubstr("not/short/buffer"), HasSubstr("global_size: 8 1 1"),
                          HasSubstr("fails with short and with ushort;"), HasSubstr("inverts every bit")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path("bugs")), {}), 2);
  EXPECT_EQ(exit_code_as_piglit_file(faults), 1);
  EXPECT_EQ(exit_code_as_piglit_file(std::nullopt), 0);
  expect_c_program_to_tell();
}

TEST_F(Reproducer, KeepsTheNeighbourThatTheFaultNeeds) {
  const std::string text =
      reduce({.prelude = "#define FLIP 0",
              .rewrites = {{R"((const long a = | a = .*const long\*).*)", "$&\n#undef FLIP\n#define FLIP 1"},
                           {"= ~a;", "= ~a ^ (FLIP && sizeof(a) == 8);"}}},
             {"not/ulong/buffer"});
  EXPECT_THAT(text, AllOf(HasSubstr("fails beside other cases"), HasSubstr(" long a")));
  // Any case with a long operand will do, and which one is kept depends on the driver's packing.
  const std::string case_name = "(\n// [^ \n]+/[^ \n]+)";
  EXPECT_THAT(text, AllOf(testing::ContainsRegex(case_name + "{2}"), Not(testing::ContainsRegex(case_name + "{3}"))));
  EXPECT_EQ(exit_code_as_piglit_file(faults), 1);
}

// Both kinds of file have to take a root that is off by one unit, and to refuse one that is off by twenty.
TEST_F(Reproducer, KeepsTheSetOfAcceptedValues) {
  const auto off_by = [](int units) {
    const std::string wrong =
        formatted("= sizeof(a) == 4 && *(const float*)&a == 3 ? as_float(0x3fddb3d7 + {}) : sqrt(a);", units);
    return Faults{.rewrites = {{R"(= sqrt\(a\);)", wrong}}};
  };
  const std::string text = reduce(off_by(20), {"sqrt/float/buffer", "--isolate"});
  EXPECT_THAT(text,
              AllOf(HasSubstr("accepted    1.7320505380630493 to 1.732051134109497"), HasSubstr(" tolerance 3 ulp")));
  EXPECT_THAT(outcome.output + scratch.read("page"),
              testing::ContainsRegex("accepted +1.73205.*<html.*accepted +1.73205"));
  EXPECT_EQ(exit_code_as_piglit_file(faults), 1);
  EXPECT_EQ(exit_code_as_piglit_file(off_by(1)), 0);
  expect_c_program_to_tell();
  EXPECT_EQ(run_shell(command_line({scratch.path("program"), {}, driver, off_by(1)})).exit_code, 0);
}

TEST_F(Reproducer, OfACrash) {
  const std::string text =
      reduce({.mishaps = {{Mishap::Kind::crash_in_launch, "not/int2/binary"}}}, {"not/int2/binary"});
  EXPECT_THAT(text, AllOf(HasSubstr("// crash"), HasSubstr("global_size: 1 1 1")));
  expect_c_program_to_tell();
}

TEST_F(Reproducer, OfAHang) {
  reduce({.mishaps = {{Mishap::Kind::hang_in_launch, "not/int/buffer"}}},
         {"not/int/buffer", "--isolate", "--timeout=3"});
  EXPECT_EQ(exit_code_as_piglit_file(std::nullopt), 0);
}

TEST_F(Reproducer, IsOnlyInCWherePiglitCannotExpressIt) {
  const std::string text =
      reduce({.rewrites = {{R"(vload3\(i, m\))", "$& + (char)1"}}}, {"vload3/char/global.page_end"});
  EXPECT_THAT(text, HasSubstr("cannot express a buffer that ends at an inaccessible page"));
  expect_c_program_to_tell();
}

// PoCL 7.1 gets this kernel right once it has run the optimised one in the same process.
TEST(RealFault, ItsPiglitFileIsConfirmedInANewProcess) {
  if (!has_driver("pocl-7.1")) {
    GTEST_SKIP();
  }
  const ScratchFolder scratch;
  const std::string name = "async_work_group_copy/uint/local_to_global.declared.opt_disable";
  const Outcome outcome = run_suite({"test_store", {name, "--reproducers", scratch.path("bugs")}, "pocl-7.1"});
  EXPECT_THAT(outcome.results.at(name).reproducer, testing::EndsWith(".cl")) << outcome.output;
}

TEST(DumpSource, WritesTheKernelsAndNeedsNoDevice) {
  const ScratchFolder scratch;
  const Outcome outcome = run_shell(command_line({"test_builtins_int",
                                                  {"abs/int4/buffer", "--dump-source", scratch.path("dump")},
                                                  "pocl",
                                                  {},
                                                  {"OCL_ICD_VENDORS=/nonexistent"}}));
  EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
  EXPECT_THAT(scratch.read("dump/index.txt"), HasSubstr("abs/int4/buffer\tprogram0001.cl"));
  EXPECT_THAT(scratch.read("dump/program0001.cl"), AllOf(HasSubstr("= abs(a);"), HasSubstr("// abs/long4/buffer")));
}

}  // namespace

}  // namespace gauntlet::selftest
