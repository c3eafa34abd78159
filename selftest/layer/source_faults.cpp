#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>
#include <utility>

#include "selftest/layer/layer.h"

namespace gauntlet::selftest {
namespace {

cl_icd_dispatch next;

// A worker has one program and one launch at a time.
std::string source;
size_t buffers_hash = 0;
std::string launched;  // The source of its kernel.

bool has_case(const std::string& text, const std::string& name) {
  return text.find("// " + name + '\n') != std::string::npos;
}

std::string rewritten(const std::string& original) {
  std::string text = original;
  for (const Rewrite& rewrite : faults().rewrites) {
    if (!std::ranges::all_of(rewrite.partners, [&](const std::string& name) { return has_case(original, name); })) {
      continue;
    }
    const std::regex pattern(rewrite.pattern);
    std::istringstream lines(std::exchange(text, {}));
    for (std::string line; std::getline(lines, line);) {
      text += (line.starts_with("//") ? line : std::regex_replace(line, pattern, rewrite.replacement)) + '\n';
    }
  }
  return text == original ? text : faults().prelude + '\n' + text;
}

// From the comments that name a kernel's cases, up to those of the next kernel.
std::string kernel_source(cl_kernel kernel) {
  std::array<char, 256> name{};
  driver().clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
  static const std::regex case_comment("// [^ /]+/[^ /]+/[^ /]+");
  std::string section;
  bool is_in_comments = false;
  const auto is_found = [&] { return section.find(std::string(" ") + name.data() + "(") != std::string::npos; };
  std::istringstream lines(source);
  for (std::string line; std::getline(lines, line);) {
    const bool names_case = line.starts_with("//") && std::regex_match(line, case_comment);
    if (names_case && !is_in_comments) {
      if (is_found()) {
        break;
      }
      section.clear();
    }
    is_in_comments = names_case;
    section += line.empty() ? "" : line + '\n';
  }
  return section;
}

size_t count_cases(const std::string& text) {
  static const std::regex case_comment("// [^ /\n]+/[^ /\n]+/");
  return std::distance(std::sregex_iterator(text.begin(), text.end(), case_comment), {});
}

const Mishap* mishap_of(Mishap::Kind kind, const std::string& text) {
  static std::map<const Mishap*, size_t> chances;
  const auto holds = [&](const std::string& name) { return name.empty() || has_case(text, name); };
  const auto found = std::ranges::find_if(faults().mishaps, [&](const Mishap& mishap) {
    return mishap.kind == kind && holds(mishap.case_name) && holds(mishap.partner) &&
           count_cases(text) >= mishap.fewest_cases && ++chances[&mishap] % mishap.period == 0 &&
           (faults().only_once.empty() || std::remove(faults().only_once.c_str()) == 0);
  });
  return found == faults().mishaps.end() ? nullptr : &*found;
}

bool happens(Mishap::Kind kind, const std::string& text) { return mishap_of(kind, text) != nullptr; }

void compute_for(double seconds) {
  for (const std::clock_t start = std::clock(); static_cast<double>(std::clock() - start) < seconds * CLOCKS_PER_SEC;) {
  }
}

void crash_or_hang(Mishap::Kind crash, Mishap::Kind hang, const std::string& text) {
  if (happens(crash, text)) {
    std::fputs("planted crash\n", stderr);
    std::abort();
  }
  while (happens(hang, text)) {
    pause();
  }
}

cl_program create_program(cl_context context, cl_uint /*count*/, const char** strings, const size_t* lengths,
                          cl_int* error) {
  source = lengths != nullptr ? std::string(strings[0], lengths[0]) : strings[0];
  const std::string text =
      rewritten(source) + (happens(Mishap::Kind::build_error, source) ? "#error planted build error\n" : "");
  const char* start = text.c_str();
  return next.clCreateProgramWithSource(context, 1, &start, nullptr, error);
}

cl_int build_program(cl_program program, cl_uint device_count, const cl_device_id* devices, const char* options,
                     void (*notify)(cl_program, void*), void* data) {
  for (FILE* stream : {stdout, stderr}) {
    std::fputs(faults().noise.c_str(), stream);
    std::fflush(stream);
  }
  crash_or_hang(Mishap::Kind::crash_in_build, Mishap::Kind::hang_in_build, source);
  if (happens(Mishap::Kind::loop_in_build, source)) {
    compute_for(INFINITY);
  }
  if (const Mishap* slow = mishap_of(Mishap::Kind::slow_build, source)) {
    compute_for(slow->seconds_per_case * static_cast<double>(count_cases(source)));
  }
  if (happens(Mishap::Kind::hang_in_child, source)) {
    std::system("exec sleep 600");
  }
  return next.clBuildProgram(program, device_count, devices, options, notify, data);
}

cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size, void* contents, cl_int* error) {
  if (!faults().launch_log.empty() && contents != nullptr) {
    buffers_hash = buffers_hash * 31 + std::hash<std::string_view>()({static_cast<const char*>(contents), size});
  }
  return next.clCreateBuffer(context, flags, size, contents, error);
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset, const size_t* global,
              const size_t* local, cl_uint wait_count, const cl_event* waits, cl_event* event) {
  const std::string text = faults().mishaps.empty() && faults().launch_log.empty() ? "" : kernel_source(kernel);
  crash_or_hang(Mishap::Kind::crash_in_launch, Mishap::Kind::hang_in_launch, text);
  launched = text;
  if (happens(Mishap::Kind::crash_in_launch_of_any, source)) {
    std::abort();
  }
  if (happens(Mishap::Kind::exit_in_launch, text)) {
    std::_Exit(0);
  }
  if (happens(Mishap::Kind::out_of_resources, text)) {
    return CL_OUT_OF_RESOURCES;
  }
  if (!faults().launch_log.empty()) {
    std::ofstream(faults().launch_log, std::ios::app)
        << std::hash<std::string>()(text) << ' ' << std::exchange(buffers_hash, 0) << '\n';
  }
  return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, waits, event);
}

cl_int finish(cl_command_queue queue) {
  const cl_int error = next.clFinish(queue);
  return happens(Mishap::Kind::invalid_queue, launched) ? CL_INVALID_COMMAND_QUEUE : error;
}

cl_int event_info(cl_event event, cl_event_info query, size_t size, void* value, size_t* size_out) {
  const cl_int error = next.clGetEventInfo(event, query, size, value, size_out);
  if (query == CL_EVENT_COMMAND_EXECUTION_STATUS && value != nullptr &&
      happens(Mishap::Kind::aborted_launch, launched)) {
    *static_cast<cl_int*>(value) = CL_INVALID_OPERATION;
  }
  return error;
}

}  // namespace

void add_source_faults(cl_icd_dispatch& table) {
  next = table;
  table.clCreateProgramWithSource = create_program;
  table.clBuildProgram = build_program;
  table.clCreateBuffer = create_buffer;
  table.clEnqueueNDRangeKernel = launch;
  table.clFinish = finish;
  table.clGetEventInfo = event_info;
}

}  // namespace gauntlet::selftest
