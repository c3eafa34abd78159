#include "reproduce/c_program.h"

#include <algorithm>
#include <cstring>

#include "base/template.h"
#include "base/text.h"

namespace gauntlet {

namespace {

constexpr size_t kLongRun = 1024;

std::string c_string(std::string_view text) {
  std::string quoted = "\"";
  for (size_t at = 0; at < text.size(); ++at) {
    const auto letter = static_cast<unsigned char>(text[at]);
    const bool starts_trigraph = at > 0 && text.substr(at - 1, 2) == "??";
    if (letter == '"' || letter == '\\' || starts_trigraph) {
      quoted += '\\';
    }
    quoted += letter == '\n'              ? "\\n"
              : std::isprint(letter) != 0 ? std::string(1, text[at])
                                          : formatted("\\{:03o}", letter);
  }
  return quoted + '"';
}

// Floating values are given by their bits, and a long run of one value as a range, which GCC and Clang take.
std::string c_array(const std::string& name, Scalar scalar, const Bytes& bytes) {
  const bool is_number = is_signed(scalar) && !is_floating(scalar);
  std::vector<std::string> values;
  const size_t lanes = bytes.size() / bytes_of(scalar);
  for (size_t lane = 0, run_end = 0; lane < lanes; ++lane) {
    const uint64_t bits = load_lane(bytes, scalar, lane);
    while (run_end < lanes && (run_end <= lane || load_lane(bytes, scalar, run_end) == bits)) {
      ++run_end;
    }
    const bool has_no_literal = bits_of(scalar) == 64 && wrapped(bits, scalar) == INT64_MIN;
    values.push_back(!is_number ? hex_text(bits, scalar) : has_no_literal ? "INT64_MIN" : decimal_text(bits, scalar));
    if (run_end - lane >= kLongRun) {
      values.back().insert(0, formatted("[{} ... {}] = ", lane, run_end - 1));
      lane = run_end - 1;
    }
  }
  return formatted("static {}int{}_t {}[] = {{{}}};\n", is_number ? "" : "u", bits_of(scalar), name,
                   wrapped_list(values));
}

// A lane of a wider type than its buffer's is left open as a whole.
void add_allowances(const Expectation& expectation, Scalar shown, std::vector<std::string>& entries) {
  const Scalar element = expectation.type.element;
  std::vector<Allowance> allowances = expectation.allowances;
  for (size_t lane = 3; expectation.type.width == 3 && lane < expectation.expected.size() / bytes_of(element);
       lane += 4) {
    allowances.push_back({lane, Accepted::any()});
  }
  for (const Allowance& allowance : allowances) {
    const size_t start = expectation.offset + allowance.lane * bytes_of(element);
    const Accepted values = shown == element ? allowance.values : Accepted::any();
    for (size_t byte = start; byte < start + bytes_of(element); byte += bytes_of(shown)) {
      for (const auto [low, high] : values.ranges()) {
        entries.push_back(
            formatted("{{{}, {}, {}}}", byte / bytes_of(shown), hex_text(low, shown), hex_text(high, shown)));
      }
    }
  }
}

struct LaunchText {
  std::string data;
  std::string set_up;
  std::string comparisons;
  std::string judges;
  bool compares_lanes = false;
};

void add_c_buffer(const Launch& launch, size_t index, LaunchText& text) {
  const Buffer& buffer = launch.buffers[index];
  const Scalar element = buffer.type.element;
  const std::string name = formatted("buffer{}", index);
  text.data += c_array(name, element, buffer.contents);
  text.set_up += formatted("  CHECK(buffers[{0}] = clCreateBuffer(context, {2}, sizeof {1}, {3}, &error));\n", index,
                           name, buffer.fence == Fence::page_end ? "CL_MEM_USE_HOST_PTR" : "CL_MEM_COPY_HOST_PTR",
                           buffer.fence == Fence::page_end ? formatted("at_page_end({0}, sizeof {0})", name) : name);
  Bytes expected = buffer.contents;
  std::vector<std::string> allowances;
  std::optional<bool> must_differ;
  for (const Expectation& expectation : launch.expectations) {
    if (expectation.buffer == index && expectation.judge) {
      text.judges += '\n' + expectation.judge->c_function(formatted("judge{}", index));
      text.comparisons +=
          formatted("  failures += consult(judge{0}, queue, buffers[{0}], buffer{0}, sizeof buffer{0}, {1}, {2});\n",
                    index, expectation.offset, expectation.offset + expectation.expected.size());
    } else if (expectation.buffer == index) {
      std::ranges::copy(expectation.expected, expected.begin() + expectation.offset);
      add_allowances(expectation, element, allowances);
      must_differ = expectation.must_differ;
    }
  }
  if (must_differ) {
    text.compares_lanes = true;
    allowances.emplace_back("{SIZE_MAX, 0, 0}");
    text.data += c_array(formatted("expected{}", index), element, expected);
    text.comparisons += formatted(
        "  static const struct allowance allowed{0}[] = {{{1}}};\n{4}"
        "  failures += {2}compare(queue, buffers[{0}], \"buffer{0}\", expected{0}, sizeof expected{0}, {3}, "
        "allowed{0});\n",
        index, wrapped_list(allowances), *must_differ ? "!" : "", bytes_of(element),
        *must_differ ? "  // These are the faulty driver's values, so they have to differ.\n" : "");
  }
}

void add_c_argument(const Argument& argument, size_t index, LaunchText& text) {
  std::string size_and_value;
  if (const auto* buffer = std::get_if<BufferArgument>(&argument); buffer != nullptr && buffer->sub_buffer) {
    text.set_up += formatted(
        "  const cl_buffer_region region{0} = {{{1}, {2}}};\n  cl_mem part{0};\n"
        "  CHECK(part{0} = clCreateSubBuffer(buffers[{3}], 0, CL_BUFFER_CREATE_TYPE_REGION, &region{0}, &error));\n",
        index, buffer->sub_buffer->origin, buffer->sub_buffer->bytes, buffer->buffer);
    size_and_value = formatted("sizeof(cl_mem), &part{}", index);
  } else if (buffer != nullptr) {
    size_and_value = formatted("sizeof(cl_mem), &buffers[{}]", buffer->buffer);
  } else if (const auto* value = std::get_if<ValueArgument>(&argument)) {
    text.data += c_array(formatted("argument{}", index), value->type.element, value->value);
    size_and_value = formatted("sizeof argument{0}, argument{0}", index);
  } else {
    size_and_value = formatted("{}, NULL", std::get<LocalArgument>(argument).bytes);
  }
  text.set_up += formatted("  CHECK(error = clSetKernelArg(kernel, {}, {}));\n", index, size_and_value);
}

std::string c_sizes(const std::array<size_t, 3>& sizes) {
  return formatted("{}, {}, {}", sizes[0], sizes[1], sizes[2]);
}

std::string repeated(const std::string& steps, size_t repeats) {
  if (repeats == 1) {
    return steps;
  }
  std::string indented;
  for (const std::string& line : split(steps, '\n')) {
    indented += line.empty() ? "" : "\n  " + line;
  }
  return expand(c_part("repeat.c.in"), {{"REPEATS", std::to_string(repeats)}, {"LAUNCH", indented}});
}

}  // namespace

std::string c_program(const Reproducer& reproducer, const std::string& comment, const std::string& file) {
  std::vector<std::string> lines;
  for (const std::string& line : split(trimmed(reproducer.source.text), '\n')) {
    lines.push_back("    " + c_string(line + '\n'));
  }
  Substitutions parts{{"COMMENT", comment},
                      {"FILE", file},
                      {"INCLUDES", ""},
                      {"SOURCE", join(lines, "\n")},
                      {"OPTIONS", c_string(reproducer.source.options)},
                      {"DATA", ""},
                      {"FUNCTIONS", ""},
                      {"API", "120"},
                      {"CREATE", "clCreateProgramWithSource(context, 1, &source, NULL, &error)"},
                      {"STEPS", std::string(reproducer.source.from_binary ? c_part("reload.c.in") : "")}};
  if (const std::string& module = reproducer.source.module; !module.empty()) {
    Bytes bytes(module.size());
    std::memcpy(bytes.data(), module.data(), module.size());
    parts["API"] = "210\n#define CL_USE_DEPRECATED_OPENCL_1_2_APIS";
    parts["CREATE"] = "clCreateProgramWithIL(context, module, sizeof module, &error)";
    parts["DATA"] = "\n// The driver gets this, and not the source that it was made from.\n" +
                    c_array("module", Scalar::u32, bytes);
  }
  if (reproducer.launch) {
    const Launch& launch = *reproducer.launch;
    LaunchText text;
    for (size_t index = 0; index < launch.buffers.size(); ++index) {
      add_c_buffer(launch, index, text);
    }
    for (size_t index = 0; index < launch.arguments.size(); ++index) {
      add_c_argument(launch.arguments[index], index, text);
    }
    if (std::ranges::count(launch.buffers, Fence::page_end, &Buffer::fence) != 0) {
      parts["INCLUDES"] = "#include <sys/mman.h>\n#include <unistd.h>\n";
      parts["FUNCTIONS"] = c_part("page_end.c.in");
    }
    parts["FUNCTIONS"] += text.compares_lanes ? c_part("compare.c.in") : "";
    parts["FUNCTIONS"] += text.judges.empty() ? "" : text.judges + std::string(c_part("judge.c.in"));
    parts["DATA"] += '\n' + text.data;
    const std::string once = expand(c_part("launch.c.in"), {{"BUFFERS", std::to_string(launch.buffers.size())},
                                                            {"KERNEL", reproducer.kernel.name},
                                                            {"SET_UP", text.set_up},
                                                            {"DIMENSIONS", std::to_string(launch.range.dimensions)},
                                                            {"OFFSET", c_sizes(launch.range.offset)},
                                                            {"GLOBAL", c_sizes(launch.range.global)},
                                                            {"LOCAL", c_sizes(launch.range.local)},
                                                            {"COMPARISONS", text.comparisons}});
    parts["STEPS"] += repeated(once, launch.repeats);
  }
  return expand(c_part("program.c.in"), parts);
}

}  // namespace gauntlet
