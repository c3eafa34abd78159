#include "families/piglit/write.h"

#include <re2/re2.h>

#include "base/text.h"
#include "families/piglit/data.h"

namespace gauntlet::piglit {

namespace {

std::string key_line(std::string_view key, std::string_view value) {
  return value.empty() ? "" : formatted("{}: {}\n", key, value);
}

std::string sizes_text(const std::array<size_t, 3>& sizes) {
  return formatted("{} {} {}", sizes[0], sizes[1], sizes[2]);
}

std::string test_text(const Test& test) {
  const Range& range = test.range;
  std::string text = "\n[test]\n" + key_line("name", test.name) + key_line("kernel_name", test.kernel) +
                     key_line("dimensions", std::to_string(range.dimensions)) +
                     key_line("global_size", sizes_text(range.global)) +
                     key_line("local_size", range.local[0] == 0 ? "NULL" : sizes_text(range.local)) +
                     key_line("global_offset", range.offset == Range{}.offset ? "" : sizes_text(range.offset)) +
                     key_line("expect_test_fail", test.must_fail ? "true" : "");
  for (const Data& data : test.inputs) {
    text += key_line("arg_in", data_text(data));
  }
  for (const Data& data : test.outputs) {
    text += key_line("arg_out", data_text(data));
  }
  return text;
}

}  // namespace

std::string comment_lines(std::string_view text) {
  std::string comment;
  for (std::string& line : split(printable(trimmed(text)), '\n')) {
    RE2::GlobalReplace(&line, R"(/\*)", "/ *");
    RE2::GlobalReplace(&line, R"(\*/)", "* /");
    RE2::GlobalReplace(&line, R"((\\|\?\?/)\s*$)", R"(\1.)");  // It would join the next line.
    comment += std::string(trimmed("// " + line)) + '\n';
  }
  return comment;
}

std::string file_text(const File& file, std::string_view comment) {
  const Config& config = file.config;
  std::string text =
      comment_lines(comment) + "\n/*!\n[config]\n" + key_line("name", config.name) +
      key_line("clc_version_min", config.lowest_language == 0 ? "" : std::to_string(config.lowest_language / 10)) +
      key_line("require_device_extensions", join(config.device_extensions, " ")) +
      key_line("build_options", config.build_options);
  for (const Test& test : file.tests) {
    text += test_text(test);
  }
  return formatted("{}!*/\n\n{}\n", text, trimmed(file.source));
}

}  // namespace gauntlet::piglit
