#include "device/execute.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <system_error>

#include "base/text.h"
#include "device/opencl.h"

namespace gauntlet {
namespace {

constexpr size_t kLongestBuildLog = 8192;

std::string error_name(cl_int code) {
#define NAMED(code) \
  { code, #code }
  static const std::map<cl_int, std::string> names{
      NAMED(CL_DEVICE_NOT_AVAILABLE),   NAMED(CL_COMPILER_NOT_AVAILABLE),     NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE),
      NAMED(CL_OUT_OF_RESOURCES),       NAMED(CL_OUT_OF_HOST_MEMORY),         NAMED(CL_BUILD_PROGRAM_FAILURE),
      NAMED(CL_INVALID_VALUE),          NAMED(CL_INVALID_COMMAND_QUEUE),      NAMED(CL_INVALID_BINARY),
      NAMED(CL_INVALID_BUILD_OPTIONS),  NAMED(CL_INVALID_PROGRAM_EXECUTABLE), NAMED(CL_INVALID_KERNEL_NAME),
      NAMED(CL_INVALID_ARG_SIZE),       NAMED(CL_INVALID_KERNEL_ARGS),        NAMED(CL_INVALID_WORK_GROUP_SIZE),
      NAMED(CL_INVALID_WORK_ITEM_SIZE), NAMED(CL_INVALID_OPERATION),          NAMED(CL_INVALID_BUFFER_SIZE),
  };
#undef NAMED
  return names.contains(code) ? names.at(code) : formatted("error {}", code);
}

DriverRefusal refusal(const cl::Error& error, std::string log = {}) {
  constexpr std::array kRefusalsOfSource{CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BINARY, CL_INVALID_PROGRAM_EXECUTABLE,
                                         CL_INVALID_KERNEL_NAME};
  const std::string what = formatted("{} returned {}", error.what(), error_name(error.err()));
  if (std::ranges::count(kRefusalsOfSource, error.err()) != 0) {
    return {Status::fail, "valid source was refused: " + what, std::move(log)};
  }
  return {Status::error, what, std::move(log)};
}

std::string log_text(const cl::BuildLogType& logs) {
  return logs.empty() ? "" : capped(trimmed(logs.front().second), kLongestBuildLog);
}

// Keeps OpenCL's exception types inside this folder.
template <typename Calls>
decltype(auto) with_refusals(const Calls& calls) {
  try {
    return calls();
  } catch (const cl::BuildError& error) {
    throw refusal(error, log_text(error.getBuildLog()));
  } catch (const cl::Error& error) {
    throw refusal(error);
  }
}

cl::NDRange nd_range(int dimensions, const std::array<size_t, 3>& sizes) {
  switch (dimensions) {
    case 1:
      return {sizes[0]};
    case 2:
      return {sizes[0], sizes[1]};
    default:
      return {sizes[0], sizes[1], sizes[2]};
  }
}

// Host memory that is followed by an inaccessible page.
class FencedMemory {
 public:
  explicit FencedMemory(size_t bytes)
      : usable_(round_up(bytes, page_)),
        start_(mmap(nullptr, usable_ + page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
    if (start_ == MAP_FAILED || mprotect(start_, usable_, PROT_READ | PROT_WRITE) != 0) {
      throw std::system_error(errno, std::generic_category(), "mapping host memory");
    }
  }
  FencedMemory(const FencedMemory&) = delete;
  FencedMemory& operator=(const FencedMemory&) = delete;
  ~FencedMemory() { munmap(start_, usable_ + page_); }

  uint8_t* end() const { return static_cast<uint8_t*>(start_) + usable_; }

 private:
  size_t page_ = sysconf(_SC_PAGESIZE);
  size_t usable_;
  void* start_;
};

cl::Buffer create_buffer(const cl::Context& context, const Buffer& buffer) {
  const Bytes& contents = buffer.contents;
  if (!buffer.ends_at_page) {
    return {context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, contents.size(), const_cast<uint8_t*>(contents.data())};
  }
  auto memory = std::make_unique<FencedMemory>(contents.size());
  uint8_t* const start = std::copy_backward(contents.begin(), contents.end(), memory->end());
  cl::Buffer created(context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, contents.size(), start);
  // The driver may use the memory for some time after the buffer's release.
  created.setDestructorCallback([](cl_mem, void* owned) { delete static_cast<FencedMemory*>(owned); },
                                memory.release());
  return created;
}

// A sub-buffer joins `buffers`, since a kernel does not keep its arguments alive.
void set_argument(cl::Kernel& kernel, cl_uint index, const Argument& argument, std::vector<cl::Buffer>& buffers) {
  if (const auto* buffer = std::get_if<BufferArgument>(&argument)) {
    cl::Buffer passed = buffers.at(buffer->buffer);
    if (buffer->sub_buffer) {
      const cl_buffer_region region{buffer->sub_buffer->origin, buffer->sub_buffer->bytes};
      passed = buffers.emplace_back(passed.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region));
    }
    kernel.setArg(index, passed);
  } else if (const auto* local = std::get_if<LocalArgument>(&argument)) {
    kernel.setArg(index, cl::Local(local->bytes));
  } else {
    const Bytes& value = std::get<ValueArgument>(argument).value;
    kernel.setArg(index, value.size(), value.data());
  }
}

}  // namespace

struct Executor::State {
  cl::Device device;
  cl::Context context{device};
  cl::CommandQueue queue{context, device};
  cl::Program program;
  cl::Kernel kernel;
  std::vector<Bytes> outputs;  // Kept between launches for its capacity.
};

Executor::Executor(const DeviceFacts& facts)
    : state_(with_refusals([&] { return std::make_unique<State>(State{find_device(facts)}); })) {}

Executor::~Executor() = default;

std::string Executor::build(const std::string& source, const std::string& options, bool from_binary) {
  return with_refusals([&] {
    const std::vector<cl::Device> devices{state_->device};
    cl::Program& program = state_->program;
    state_->kernel = cl::Kernel();
    program = cl::Program(state_->context, source);
    program.build(devices, options.c_str());
    std::string log = log_text(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>());
    if (from_binary) {
      program = cl::Program(state_->context, devices, program.getInfo<CL_PROGRAM_BINARIES>());
      program.build(devices, options.c_str());
    }
    return log;
  });
}

KernelLimits Executor::choose_kernel(const std::string& name) {
  return with_refusals([&] {
    state_->kernel = cl::Kernel(state_->program, name.c_str());
    return KernelLimits{state_->kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(state_->device),
                        state_->kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(state_->device)};
  });
}

const std::vector<Bytes>& Executor::run(const Launch& launch) {
  with_refusals([&] {
    std::vector<cl::Buffer> buffers;
    for (const Buffer& buffer : launch.buffers) {
      buffers.push_back(create_buffer(state_->context, buffer));
    }
    for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
      set_argument(state_->kernel, index, launch.arguments[index], buffers);
    }
    const Range& range = launch.range;
    const bool has_offset = range.offset != Range{}.offset;  // OpenCL 1.0 takes none.
    state_->queue.enqueueNDRangeKernel(
        state_->kernel, has_offset ? nd_range(range.dimensions, range.offset) : cl::NullRange,
        nd_range(range.dimensions, range.global), nd_range(range.dimensions, range.local));
    state_->queue.finish();
    state_->outputs.resize(launch.buffers.size());
    for (size_t index = 0; index < launch.buffers.size(); ++index) {
      Bytes& output = state_->outputs[index];
      const bool is_checked = std::ranges::count(launch.expectations, index, &Expectation::buffer) != 0;
      output.assign(is_checked ? launch.buffers[index].contents.size() : 0, 0);
      if (is_checked) {
        state_->queue.enqueueReadBuffer(buffers[index], CL_TRUE, 0, output.size(), output.data());
      }
    }
  });
  return state_->outputs;
}

}  // namespace gauntlet
