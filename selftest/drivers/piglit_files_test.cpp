// Running piglit's files, and writing ours for its tester.
#include <gmock/gmock.h>

#include "base/text.h"
#include "families/expr/overload.h"
#include "families/piglit/parse.h"
#include "os/files.h"
#include "selftest/support/suite_run.h"
#include "test_builtins_int/area.h"

namespace gauntlet::selftest {

namespace {

using testing::HasSubstr;

std::string piglit_file(std::string_view config, std::string_view output, std::string_view body) {
  return formatted(
      "/*!\n[config]\n{}\n[test]\nname: a test\nkernel_name: k\narg_out: 0 buffer {}\n!*/\nkernel void k(global int* "
      "out) {{ {} }}\n",
      config, output, body);
}

TEST(PiglitFiles, EachGetsItsOwnStatus) {
  const ScratchFolder scratch;
  make_folder(scratch.path("in"));
  scratch.write(
      "in/windows.cl",
      "\xef\xbb\xbf" + join(split(piglit_file("build_options: -DV=7", "int[1] \\\n 7", "*out = V;"), '\n'), "\r\n"));
  scratch.write("in/wrong.cl", piglit_file("", "int[1] 7", "*out = 8;"));
  scratch.write("in/unwritten.cl", piglit_file("", "int[2] 7 0", "*out = 7;"));
  scratch.write("in/crash.cl", piglit_file("", "int[1] 7", "*(volatile global int*)8 = 7;"));
  scratch.write("in/malformed.cl", piglit_file("", "int[2] 7", ""));
  scratch.write("in/refused.cl", piglit_file("expect_build_fail: true", "int[1] 7", "no such thing"));
  scratch.write("in/accepted.cl", piglit_file("expect_build_fail: true", "int[1] 7", ""));
  scratch.write("in/images.cl", piglit_file("need_image_support: true", "int[1] 7", ""));
  scratch.write("in/apart.program_test", "[config]\nprogram_source_file: source.cl\n");
  scratch.write("in/source.cl", "kernel void k() {}");
  scratch.write("in/silent.cl", "/*!\n[config]\n[test]\nkernel_name: k\n!*/\nkernel void k() {}\n");
  const Outcome outcome = run_suite({"clgauntlet", {"piglit", scratch.path("in")}});
  using enum Status;
  EXPECT_EQ(outcome.statuses(), (std::map<std::string, Status>{{"windows/piglit/a_test", pass},
                                                               {"wrong/piglit/a_test", fail},
                                                               {"unwritten/piglit/a_test", fail},
                                                               {"crash/piglit/a_test", crash},
                                                               {"malformed/piglit/file", error},
                                                               {"refused/piglit/build", pass},
                                                               {"accepted/piglit/build", fail},
                                                               {"images/piglit/a_test", skip},
                                                               {"silent/piglit/k", pass},
                                                               {"apart/piglit/build", pass}}))
      << outcome.output;
  EXPECT_THAT(outcome.results.at("silent/piglit/k").message, HasSubstr("only the launch was checked"));
  EXPECT_THAT(outcome.results.at("apart/piglit/build").message, HasSubstr("only the build was checked"));
  EXPECT_EQ(outcome.results.at("windows/piglit/a_test").message, "");
  EXPECT_THAT(outcome.output, HasSubstr("in/malformed.cl:7: the list has 1 value for 2 lanes"));
  EXPECT_THAT(outcome.output, HasSubstr("--case wrong/piglit/a_test"));
  EXPECT_EQ(run_shell(command_line({"clgauntlet", {"piglit", scratch.path("in"), "--case", "windows"}})).exit_code, 0);
  EXPECT_EQ(run_shell(command_line({"clgauntlet", {"piglit", scratch.path("absent")}})).exit_code, 2);
}

TEST(PiglitFiles, AreNotOverwrittenNorResumedOnceChanged) {
  const ScratchFolder scratch;
  const auto with_journal = [&](const char* journal) {
    return run_shell(
        command_line({"clgauntlet", {"piglit", scratch.path("a.cl"), "--resume", "--journal", scratch.path(journal)}}));
  };
  scratch.write("a.cl", piglit_file("", "int[1] 7", "*out = 7;"));
  EXPECT_THAT(with_journal("a.cl").output, HasSubstr("would overwrite"));
  EXPECT_EQ(with_journal("run.jsonl").exit_code, 0);
  EXPECT_EQ(with_journal("run.jsonl").exit_code, 0);
  scratch.write("a.cl", piglit_file("", "int[1] 7", "*out = 8;"));
  EXPECT_THAT(with_journal("run.jsonl").output, HasSubstr("input_checksum"));
}

TEST(Export, WritesFilesThatPassAndCanFail) {
  const ScratchFolder scratch;
  const Outcome exported = run_shell(
      command_line({"clgauntlet",
                    {"export", scratch.path("out"), "clz/long3/buffer", "clz/long/uniform", "store_local/float4/*",
                     "struct_argument/struct/int_long.read", "vstore_half_rtp/float/global.dense"},
                    "pocl",
                    {},
                    {"OCL_ICD_VENDORS=/nonexistent"}}));
  ASSERT_EQ(exported.exit_code, 0) << exported.output;
  EXPECT_EQ(run_suite({"clgauntlet", {"piglit", scratch.path("out"), "--fail-on-skip"}}).exit_code, 0);
  const Faults wrong{.rewrites = {{R"(= clz\(a\))", "= popcount(a)"}, {"vstore_half_rtp\\(", "vstore_half_rtz("}}};
  EXPECT_THAT(run_suite({"clgauntlet", {"piglit", scratch.path("out")}, "pocl", wrong}).output,
              testing::ContainsRegex("FAILED 2 of"));
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path("out"))) {
    if (const auto piglit = piglit_folder()) {
      EXPECT_THAT(run_shell(command_line({*piglit / "bin/cl-program-tester", {entry.path()}})).output,
                  HasSubstr(R"({"result": "pass" })"));
    }
  }
}

// Counts the lanes of a test that the row defines, and those of them that differ.
std::pair<size_t, size_t> compare_with_reference(const Operation& row, const piglit::Test& test) {
  const piglit::Data& output = test.outputs.at(0);
  const Overload overload(row, row.forms.front(), {test.inputs.at(0).type.element});
  std::pair<size_t, size_t> counts;
  for (size_t lane = 0; lane < output.values.size(); ++lane) {
    Item item{};
    bool is_held = true;
    for (size_t operand = 0; operand < overload.arity; ++operand) {
      const piglit::Data& input = test.inputs.at(operand);
      item[operand][0] = wrapped(input.values[lane * input.values.size() / output.values.size()], input.type.element);
      is_held = is_held && overload.values[operand]->holds(item[operand][0]);
    }
    if (const Evaluation result = evaluate(row, overload.lane(item, 0)); is_held && result.has_value()) {
      ++counts.first;
      counts.second +=
          wrapped(result.value, output.type.element) != wrapped(output.values[lane], output.type.element) ? 1 : 0;
    }
  }
  return counts;
}

TEST(PiglitFiles, ExpectWhatOurReferencesGive) {
  const auto piglit = piglit_folder();
  if (!piglit) {
    GTEST_SKIP() << "scripts/install-deps piglit installs it";
  }
  const Operations rows = builtins_int::rows();
  size_t compared = 0;
  size_t all = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*piglit / "generated_tests/cl/builtin/int")) {
    const auto row = std::ranges::find(rows, split(entry.path().filename().string(), '-').at(2), &Operation::name);
    ASSERT_NE(row, rows.end()) << entry.path();
    for (const piglit::Test& test :
         piglit::parse_file(read_text(entry.path(), 1 << 20), piglit::Layout::in_comment).tests) {
      const auto [defined, differing] = compare_with_reference(*row, test);
      EXPECT_EQ(differing, 0) << entry.path() << test.name;
      compared += defined;
      all += test.outputs[0].values.size();
    }
  }
  std::cout << formatted("{} of {} lanes are defined.\n", compared, all);
  EXPECT_GT(compared, 10'000);
}

}  // namespace

}  // namespace gauntlet::selftest
