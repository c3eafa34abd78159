// Reading and writing piglit's files, and judging their outputs.
#include <gmock/gmock.h>

#include "base/floating.h"
#include "base/random.h"
#include "base/text.h"
#include "families/piglit/data.h"
#include "families/piglit/write.h"
#include "model/compare.h"
#include "selftest/fuzz/piglit_text.h"

namespace gauntlet::selftest {

namespace {

using piglit::Data;
using piglit::Layout;

constexpr const char* kProgramTest = R"([config]  # A comment
name: all of it
clc_version_min: 11
kernel_name: add
dimensions: 2
global_size: 4 2 0
local_size: NULL

[test]
name: first
arg_in: 0 buffer char3[2] -1 0x7f 010 \  # Octal, and a line that goes on
                          300 0 -128
arg_in: 1 half 1.0009
arg_in: 2 buffer int[9] NULL
arg_out: 3 buffer float[5] repeat 0x1.8p3 -INF tolerance 2 ulp

[program source]
kernel void add() {}  # Kept as it is
)";

TEST(PiglitReader, ReadsEveryKindOfValue) {
  const piglit::File file = piglit::parse_file(kProgramTest, Layout::whole_file);
  const piglit::Test& test = file.tests.at(0);
  EXPECT_EQ(file.config.lowest_language, 110);
  EXPECT_THAT(file.source, testing::StartsWith("kernel void add() {}  # Kept as it is\n"));
  EXPECT_EQ(test.range, (Range{2, {4, 2, 1}, {0, 0, 0}}));
  EXPECT_EQ(piglit::bytes_of_data(test.inputs.at(0)), (Bytes{255, 127, 8, 0, 44, 0, 128, 0}));
  EXPECT_THAT(test.inputs.at(1).values, testing::ElementsAre(0x3c00));
  EXPECT_EQ(test.inputs.at(2).fill, Data::Fill::null);
  EXPECT_THAT(test.outputs.at(0).values, testing::ElementsAre(0x41400000, 0xff800000));
  EXPECT_EQ(test.outputs.at(0).tolerance, (piglit::Tolerance{2, 0, true}));
}

std::string complaint_about(const std::string& lines) {
  try {
    piglit::parse_file("// First\n/*!\n[config]\nkernel_name: k\n[test]\n" + lines + "\n!*/", Layout::in_comment);
    return "none";
  } catch (const piglit::Malformed& malformed) {
    return formatted("{}: {}", malformed.line, malformed.what());
  }
}

TEST(PiglitReader, NamesTheLineAndTheCause) {
  for (const auto& [lines, complaint] : std::map<std::string, std::string>{
           {"colour: red", "6: [test] has no key named 'colour'"},
           {"\narg_out: 0 buffer int[3] 1 \\\n 2", "7: the list has 2 values for 3 lanes"},
           {"arg_out: 0 buffer uint[1] -1", "6: '-1' is negative"},
           {"arg_out: 0 buffer int[1] 09", "6: '09' is not an octal"},
           {"arg_out: 0 buffer float[1] 1.0f", "6: '1.0f' is not a number"},
           {"arg_out: 0 buffer int[1] random", "6: an output cannot be"},
           {"arg_out: 0 buffer int[1] 1 tolerance 1 ulp", "6: only `ulp`"},
           {"arg_out: 0 buffer float[1] 1 tolerance nan", "6: the tolerance"},
           {"arg_out: 0 buffer long16[144115188075855872] repeat 0",
            "6: 'long16[144115188075855872]' is empty, or larger"},
           {"arg_out: 1 buffer int[1] 1", "5: the test leaves out argument 0"},
           {"arg_in: 0 buffer int[2] 1 2\narg_out: 0 buffer int[1] 1", "5: the input and the output"},
           {"global_size: 99999999999 1 1", "5: the test has a size of 0, or more"},
           {"global_size: 1", "6: a size has exactly three"},
           {"kernel_name: " + std::string(300, 'k'), "6: the kernel's name is longer"},
           {std::string(2'000'000, '\n'), "1: the file has more than the limit"},
           {"[config]", "6: one [config]"}}) {
    EXPECT_THAT(complaint_about(lines), testing::StartsWith(complaint));
  }
}

// Of a launch whose one output ends up with these lanes, or is left alone.
Status verdict(const std::string& output, std::vector<uint64_t> lanes, bool must_fail = false) {
  const piglit::Test test{.must_fail = must_fail, .outputs = {piglit::parse_data("0 buffer " + output, true)}};
  const Launch launch = piglit::launch_of(test, 1);
  Bytes after = launch.buffers[0].contents;
  store_lanes<uint64_t>(after, test.outputs[0].type.element, 0, lanes);
  Result result;
  ThreadPool threads(1);
  compare(launch.expectations[0], launch.buffers[0].contents, after, result, threads);
  return result.status;
}

TEST(PiglitVerdicts, HaveNoneOfTheTestersFalsePasses) {
  const auto bits = [](double value) { return floating_bits(value, Scalar::f32); };
  using enum Status;
  EXPECT_EQ(verdict("float[1] 1 tolerance 0.5", {bits(1.5)}), pass);
  EXPECT_EQ(verdict("float[1] 1 tolerance 0.5", {bits(1.6)}), fail);
  EXPECT_EQ(verdict("float[1] 1 tolerance 2 ulp", {bits(1) + 2}), pass);
  EXPECT_EQ(verdict("float[1] 1 tolerance 2 ulp", {bits(1) + 3}), fail);
  EXPECT_EQ(verdict("float[1] 1 tolerance 1e30", {bits(NAN)}), fail);
  EXPECT_EQ(verdict("float[1] nan", {bits(NAN) + 5}), pass);
  EXPECT_EQ(verdict("float[1] nan", {bits(1)}), fail);
  EXPECT_EQ(verdict("float[1] inf tolerance 9 ulp", {bits(INFINITY) - 1}), fail);
  EXPECT_EQ(verdict("float[1] 0", {bits(-0.0)}), pass);
  EXPECT_EQ(verdict("long[1] 0x7ffffffffffffff0 tolerance 1", {0x7ffffffffffffff1}), pass);
  EXPECT_EQ(verdict("long[1] 0x7ffffffffffffff0 tolerance 1", {0x7ffffffffffffff2}), fail);
  EXPECT_EQ(verdict("int[1] 0 tolerance 1", {}), fail);
  EXPECT_EQ(verdict("uchar[1] 20 tolerance 200", {}), fail);
  EXPECT_EQ(verdict("char[1] 100 tolerance 200", {}), fail);
  EXPECT_EQ(verdict("int[1] 7", {7, 7}), fail);
  EXPECT_EQ(verdict("int[1] 7", {8}, true), pass);
  EXPECT_EQ(verdict("int[1] 7", {7}, true), fail);
}

Launch any_launch(Random& random) {
  Launch launch{.range = {.dimensions = 2,
                          .global = {1 + random.below(99), 6, 1},
                          .local = {1, 3, 1},
                          .offset = {random.below(2), 0, 0}}};
  for (size_t index = 0; index < 4; ++index) {
    const Type type{static_cast<Scalar>(random.below(kScalarInfo.size())), kWidths[random.below(kWidths.size())]};
    Bytes bytes((index == 3 ? 1 : 1 + random.below(9)) * type.bytes());
    for (size_t lane = 0; lane < bytes.size() / bytes_of(type.element); ++lane) {
      const bool is_padding = type.width == 3 && lane % 4 == 3;
      store_lane(bytes, type.element, lane, is_padding ? 0 : random.mixed_magnitude(bits_of(type.element), true));
    }
    if (index == 3) {
      launch.arguments.emplace_back(ValueArgument{bytes, type});
      continue;
    }
    launch.arguments.emplace_back(BufferArgument{index});
    launch.buffers.push_back({bytes, type, Fence::none});
    if (index == 0) {
      expect(launch, {.offset = 0, .type = type, .expected = bytes});
    }
  }
  return launch;
}

TEST(PiglitWriter, WhatItWritesReadsBackEqual) {
  Random random(1, "piglit", {});
  for (int round = 0; round < 100; ++round) {
    const Launch launch = any_launch(random);
    piglit::File file{
        {.name = "name", .lowest_language = 120, .build_options = "-DA=1", .device_extensions = {"a", "b"}},
        {piglit::test_of(launch)},
        "kernel"};
    file.tests[0].kernel = "k";
    const std::string text = piglit::file_text(file, "A driver's words: /*! [test] !*/ \\\n\x1b");
    const piglit::File read = piglit::parse_file(text, Layout::in_comment);
    ASSERT_TRUE(read.config == file.config && read.tests == file.tests) << text;
    ASSERT_THAT(text, testing::Not(testing::ContainsRegex("[0-9][.][ e\n]")));  // piglit's tester refuses a bare point.
    const Launch again = piglit::launch_of(read.tests[0], 1);
    ASSERT_EQ(again.expectations.at(0).expected, launch.expectations[0].expected) << text;
    ASSERT_EQ(again.buffers.at(2).contents, launch.buffers[2].contents) << text;
    ASSERT_EQ(std::get<ValueArgument>(again.arguments.at(3)).value, std::get<ValueArgument>(launch.arguments[3]).value);
  }
}

TEST(PiglitWriter, OutsideTextStaysAComment) {
  EXPECT_EQ(piglit::comment_lines("a/*!*/b\\\nc\r"), "// a/ *!* /b\\.\n// c\n");
}

TEST(PiglitReader, SurvivesDamagedFiles) {
  Random random(1, "damage", {});
  int taken = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = kProgramTest;
    for (size_t edits = 1 + random.below(3); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(4), text.substr(random.below(text.size()), random.below(6)));
    }
    taken += try_as_piglit_file(text) ? 1 : 0;
  }
  EXPECT_THAT(taken, testing::AllOf(testing::Gt(50), testing::Lt(1400)));
}

}  // namespace

}  // namespace gauntlet::selftest
