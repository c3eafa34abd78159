#include "families/piglit/parse.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "families/piglit/data.h"
#include "families/piglit/words.h"

namespace gauntlet::piglit {

namespace {

constexpr size_t kMostBytesInTest = size_t{256} << 20;
constexpr Wide kMostWorkItems = Wide{1} << 32;
constexpr size_t kLongestKernelName = 256;
constexpr size_t kMostTests = 100'000;
constexpr ptrdiff_t kMostLines = 2'000'000;

using Value = std::string_view;

std::array<size_t, 3> sizes_in(Value value, bool may_be_null) {
  const std::vector<std::string_view> words = words_of(value);
  if (may_be_null && lower_case(value) == "null") {
    return {0, 0, 0};
  }
  if (words.size() != 3) {
    throw Malformed("a size has exactly three numbers");
  }
  return {whole_number(words[0]), whole_number(words[1]), whole_number(words[2])};
}

int number_up_to(Value value, uint64_t most) {
  const uint64_t number = whole_number(value);
  if (number == 0 || number > most) {
    throw Malformed(formatted("{} is not from 1 to {}", in_quotes(value), most));
  }
  return static_cast<int>(number);
}

std::string valid_regex(Value value) {
  if (const RE2 regex(std::string(value), RE2::Quiet); !regex.ok()) {
    throw Malformed(formatted("{} is not a regular expression: {}", in_quotes(value), capped(regex.error(), 100)));
  }
  return std::string(value);
}

Value kernel_name(Value value) {
  if (value.size() > kLongestKernelName) {
    throw Malformed(formatted("the kernel's name is longer than the limit of {} bytes", kLongestKernelName));
  }
  return value;
}

void add_names(Value value, std::string_view prefix, std::vector<std::string>& names) {
  for (const std::string_view word : words_of(value)) {
    names.push_back(std::string(prefix).append(word));
  }
}

// In [config], these give the defaults of every test.
const std::map<std::string_view, void (*)(Value, Test&)> kTestKeys{
    {"kernel_name", [](Value value, Test& test) { test.kernel = kernel_name(value); }},
    {"dimensions", [](Value value, Test& test) { test.range.dimensions = number_up_to(value, 3); }},
    {"global_size", [](Value value, Test& test) { test.range.global = sizes_in(value, false); }},
    {"local_size", [](Value value, Test& test) { test.range.local = sizes_in(value, true); }},
    {"global_offset", [](Value value, Test& test) { test.range.offset = sizes_in(value, true); }},
    {"expect_test_fail", [](Value value, Test& test) { test.must_fail = truth_value(value); }},
};

const std::map<std::string_view, void (*)(Value, Config&)> kConfigKeys{
    {"name", [](Value value, Config& config) { config.name = value; }},
    {"clc_version_min", [](Value value, Config& config) { config.lowest_language = 10 * number_up_to(value, 99); }},
    {"clc_version_max", [](Value value, Config& config) { config.highest_language = 10 * number_up_to(value, 99); }},
    {"build_options", [](Value value, Config& config) { config.build_options = value; }},
    {"program_source_file", [](Value value, Config& config) { config.source_file = value; }},
    {"program_binary_file", [](Value /*value*/, Config& config) { config.is_binary = true; }},
    {"require_device_extensions", [](Value value, Config& config) { add_names(value, "", config.device_extensions); }},
    {"require_device_features",
     [](Value value, Config& config) { add_names(value, "__opencl_c_", config.device_extensions); }},
    {"require_platform_extensions",
     [](Value value, Config& config) { add_names(value, "", config.platform_extensions); }},
    {"device_regex", [](Value value, Config& config) { config.device_regex = valid_regex(value); }},
    {"platform_regex", [](Value value, Config& config) { config.platform_regex = valid_regex(value); }},
    {"need_image_support", [](Value value, Config& config) { config.needs_images = truth_value(value); }},
    {"expect_build_fail", [](Value value, Config& config) { config.must_not_build = truth_value(value); }},
};

void check_range(Range& range) {
  Wide items = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (axis >= range.dimensions) {
      range.global[axis] = 1;
      range.local[axis] = range.local[0] == 0 ? 0 : 1;
      range.offset[axis] = 0;
    }
    items *= range.global[axis];
    if (items == 0 || items > kMostWorkItems || (range.local[axis] == 0) != (range.local[0] == 0)) {
      throw Malformed("the test has a size of 0, or more than the limit of 2^32 work-items");
    }
  }
}

void check_arguments(const Test& test) {
  std::map<size_t, const Data*> arguments;
  size_t bytes = 0;
  for (const std::vector<Data>* side : {&test.inputs, &test.outputs}) {
    for (const Data& data : *side) {
      const Data& input = *arguments.try_emplace(data.index, &data).first->second;
      if (input.kind != data.kind || input.bytes() != data.bytes() ||
          (&input != &data && input.fill == Data::Fill::null)) {
        throw Malformed(formatted("the input and the output of argument {} are not buffers of one size", data.index));
      }
      bytes += data.bytes();
    }
  }
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments.contains(index)) {
      throw Malformed(formatted("the test leaves out argument {}", index));
    }
  }
  if (bytes > kMostBytesInTest) {
    throw Malformed(formatted("the test's buffers are larger than the limit of {} MiB", kMostBytesInTest >> 20));
  }
}

class Parser {
 public:
  Parser(std::string_view text, size_t first_line) : lines_(split(text, '\n')), first_line_(first_line) {}

  File parse() {
    size_t start = 0;
    try {
      while (next_ < lines_.size()) {
        start = next_;
        read_line();
      }
      end_test();
      if (section_ == Section::none) {
        throw Malformed("there is no [config] section");
      }
    } catch (const Malformed& malformed) {
      throw Malformed(malformed.what(), first_line_ + (malformed.line != 0 ? malformed.line : start));
    }
    return std::move(file_);
  }

 private:
  enum class Section : uint8_t { none, config, test, program };

  static std::string_view uncommented(std::string_view line) { return trimmed(line.substr(0, line.find('#'))); }

  static bool is_heading(std::string_view line) { return line.starts_with('[') && line.ends_with(']'); }

  void read_line() {
    if (section_ == Section::program && !is_heading(uncommented(lines_[next_]))) {
      file_.source.append(lines_[next_++]).append("\n");
      return;
    }
    std::string line(uncommented(lines_[next_++]));
    while (line.ends_with('\\') && next_ < lines_.size()) {
      line.pop_back();
      const std::string& more = lines_[next_++];
      line += uncommented(more).empty() ? "" : more.substr(0, more.find_first_not_of(" \t")).append(uncommented(more));
    }
    if (is_heading(line)) {
      start_section(trimmed(std::string_view(line).substr(1, line.size() - 2)));
    } else if (const size_t colon = line.find(':'); colon != std::string::npos && section_ != Section::none) {
      read_key(trimmed(std::string_view(line).substr(0, colon)), trimmed(std::string_view(line).substr(colon + 1)));
    } else if (!line.empty()) {
      throw Malformed(
          formatted("expected {}, not {}", section_ == Section::none ? "[config]" : "`key: value`", in_quotes(line)));
    }
  }

  void start_section(std::string_view name) {
    end_test();
    if ((name == "config") != (section_ == Section::none)) {
      throw Malformed("one [config] has to come before every other section");
    }
    if (name == "config") {
      section_ = Section::config;
    } else if (name == "test") {
      if (file_.tests.size() == kMostTests) {
        throw Malformed(formatted("the file has more than the limit of {} tests", kMostTests));
      }
      section_ = Section::test;
      test_line_ = next_ - 1;
      file_.tests.push_back(defaults_);
    } else if (name == "program source" || name == "program binary") {
      section_ = Section::program;
      file_.config.is_binary |= name == "program binary";
    } else {
      throw Malformed(formatted("there is no section named {}", in_quotes(name)));
    }
  }

  void read_key(std::string_view key, Value value) {
    const bool is_in_test = section_ == Section::test;
    Test& test = is_in_test ? file_.tests.back() : defaults_;
    if (value.empty()) {
      throw Malformed(formatted("{} has no value", in_quotes(key)));
    }
    if (kTestKeys.contains(key)) {
      kTestKeys.at(key)(value, test);
    } else if (!is_in_test && kConfigKeys.contains(key)) {
      kConfigKeys.at(key)(value, file_.config);
    } else if (is_in_test && key == "name") {
      test.name = value;
    } else if (is_in_test && (key == "arg_in" || key == "arg_out")) {
      std::vector<Data>& side = key == "arg_in" ? test.inputs : test.outputs;
      Data data = parse_data(value, key == "arg_out");
      if (std::ranges::count(side, data.index, &Data::index) != 0) {
        throw Malformed(formatted("argument {} has a second {}", data.index, key));
      }
      file_.config.needs_images |= data.kind == Data::Kind::image;
      side.push_back(std::move(data));
    } else {
      throw Malformed(formatted("[{}] has no key named {}", is_in_test ? "test" : "config", in_quotes(key)));
    }
  }

  void end_test() {
    try {
      if (section_ == Section::test) {
        Test& test = file_.tests.back();
        if (test.kernel.empty()) {
          throw Malformed("the test has no kernel_name");
        }
        if (test.must_fail && test.outputs.empty()) {
          throw Malformed("the test is expected to fail, and has no arg_out");
        }
        check_range(test.range);
        check_arguments(test);
      }
    } catch (const Malformed& malformed) {
      throw Malformed(malformed.what(), test_line_);
    }
  }

  std::vector<std::string> lines_;
  size_t first_line_;
  size_t next_ = 0;
  size_t test_line_ = 0;
  Section section_ = Section::none;
  Test defaults_;
  File file_;
};

}  // namespace

File parse_file(std::string_view text, Layout layout) {
  if (std::ranges::count(text, '\n') > kMostLines) {
    throw Malformed(formatted("the file has more than the limit of {} lines", kMostLines), 1);
  }
  if (layout == Layout::whole_file) {
    File file = Parser(text, 1).parse();
    if (trimmed(file.source).empty() == file.config.source_file.empty() && !file.config.is_binary) {
      throw Malformed("the file needs either a program_source_file or a [program source] section", 1);
    }
    return file;
  }
  const size_t open = text.find("/*!");
  const size_t close = text.rfind("!*/");
  const size_t first_line = 1 + std::ranges::count(text.substr(0, open == std::string_view::npos ? 0 : open), '\n');
  if (open == std::string_view::npos || close == std::string_view::npos || close < open + 3) {
    throw Malformed("there is no configuration between /*! and !*/", first_line);
  }
  File file = Parser(text.substr(open + 3, close - open - 3), first_line).parse();
  if (!file.source.empty() || !file.config.source_file.empty() || file.config.is_binary) {
    throw Malformed("a .cl file is its own program, and cannot name another", first_line);
  }
  file.source = text;
  return file;
}

}  // namespace gauntlet::piglit
