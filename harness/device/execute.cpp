#include "device/execute.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "device/opencl.h"
#include "os/system.h"

namespace gauntlet {
namespace {

constexpr size_t kLongestBuildLog = 8192;
constexpr size_t kLargeBuffer = 1 << 20;

bool is_lack_of_resources(cl_int code) {
  return code == CL_OUT_OF_RESOURCES || code == CL_OUT_OF_HOST_MEMORY || code == CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

DriverRefusal refusal(const cl::Error& error, std::string log = {}) {
  constexpr std::array kRefusalsOfSource{CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BINARY, CL_INVALID_PROGRAM_EXECUTABLE,
                                         CL_INVALID_KERNEL_NAME};
  const std::string what = formatted("{} returned {}", error.what(), error_name(error.err()));
  if (std::ranges::count(kRefusalsOfSource, error.err()) != 0) {
    return {Status::fail, formatted("{}: {}", kRefusedSource, what), std::move(log)};
  }
  DriverRefusal refused(Status::error, what, std::move(log));
  refused.lacks_resources = is_lack_of_resources(error.err());
  return refused;
}

// The driver had accepted every call, so this cannot be a mistake of ours.
DriverRefusal refusal_of_launch(cl_int status) {
  DriverRefusal refused(is_lack_of_resources(status) ? Status::error : Status::fail,
                        formatted("{}: its event has {}", kAbortedLaunch, error_name(status)), "");
  refused.lacks_resources = is_lack_of_resources(status);
  return refused;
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
    DriverRefusal refused = refusal(error, log_text(error.getBuildLog()));
    refused.is_of_build = error.err() == CL_BUILD_PROGRAM_FAILURE || error.err() == CL_INVALID_BUILD_OPTIONS;
    throw DriverRefusal(refused);
  } catch (const cl::Error& error) {
    throw refusal(error);
  }
}

// Before OpenCL 2.1, the function is an extension's.
cl::Program program_of(const cl::Context& context, const cl::Device& device, const std::string& module) {
  auto* create = &clCreateProgramWithIL;
  if (device.getInfo<CL_DEVICE_VERSION>() < "OpenCL 2.1") {
    create = reinterpret_cast<decltype(create)>(clGetExtensionFunctionAddressForPlatform(
        cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>())(), "clCreateProgramWithILKHR"));
  }
  cl_int code = CL_INVALID_OPERATION;
  cl::Program program(create == nullptr ? nullptr : create(context(), module.data(), module.size(), &code));
  if (code == CL_INVALID_VALUE) {
    throw DriverRefusal(Status::fail,
                        formatted("{}: clCreateProgramWithIL returned {}", kRefusedSource, error_name(code)), "");
  }
  if (code != CL_SUCCESS) {
    throw cl::Error(code, "clCreateProgramWithIL");
  }
  return program;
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

cl::Buffer create_buffer(const cl::Context& context, const Buffer& buffer) {
  const Bytes& contents = buffer.contents;
  if (buffer.fence != Fence::page_end) {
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
    if (!local->may_be_null_pointer || clSetKernelArg(kernel(), index, local->bytes, nullptr) != CL_SUCCESS) {
      kernel.setArg(index, cl::Local(local->may_be_null_pointer ? sizeof(cl_mem) : local->bytes));
    }
  } else {
    const Bytes& value = std::get<ValueArgument>(argument).value;
    kernel.setArg(index, value.size(), value.data());
  }
}

// A buffer that serves many launches.
class KeptBuffer {
 public:
  KeptBuffer(const cl::Context& context, cl::CommandQueue queue, const Buffer& buffer, bool is_output)
      : queue_(std::move(queue)), size_(buffer.contents.size()), buffer_(create_buffer(context, buffer)) {
    if (is_output) {
      pristine_ = create_buffer(context, buffer);
      for (Landing& landing : landings_) {
        landing.pinned = cl::Buffer(context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, size_);
        landing.start = queue_.enqueueMapBuffer(landing.pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size_);
      }
    }
  }
  KeptBuffer(const KeptBuffer&) = delete;
  KeptBuffer& operator=(const KeptBuffer&) = delete;
  ~KeptBuffer() {
    for (const Landing& landing : landings_) {
      if (landing.start != nullptr) {
        clEnqueueUnmapMemObject(queue_(), landing.pinned(), landing.start, 0, nullptr, nullptr);
      }
    }
  }

  const cl::Buffer& buffer() const { return buffer_; }
  uint8_t* next_landing() { return static_cast<uint8_t*>(landings_[reads_++ % landings_.size()].start); }

  void refill(const Buffer& buffer) {
    const bool is_output = pristine_() != nullptr;
    if (buffer.reuse == Reuse::rewritten) {
      queue_.enqueueWriteBuffer(is_output ? pristine_ : buffer_, CL_TRUE, 0, size_, buffer.contents.data());
    }
    if (is_output) {
      queue_.enqueueCopyBuffer(pristine_, buffer_, 0, 0, size_);
    }
  }

 private:
  // A GPU reads back several times as fast into memory that its driver has allocated.
  struct Landing {
    cl::Buffer pinned;
    void* start = nullptr;
  };

  cl::CommandQueue queue_;
  size_t size_;
  cl::Buffer buffer_;
  cl::Buffer pristine_;  // An output gets its poison and guards back from a copy on the device.
  std::array<Landing, 2> landings_;
  size_t reads_ = 0;
};

class OpenDevice : public Device {
 public:
  explicit OpenDevice(cl::Device device) : device_(std::move(device)) {}

  std::string build(const ProgramSource& source) override {
    return with_refusals([&] {
      const std::vector<cl::Device> devices{device_};
      kernel_ = cl::Kernel();
      program_ =
          source.module.empty() ? cl::Program(context_, source.text) : program_of(context_, device_, source.module);
      program_.build(devices, source.options.c_str());
      std::string log = log_text(program_.getBuildInfo<CL_PROGRAM_BUILD_LOG>());
      if (source.from_binary) {
        program_ = cl::Program(context_, devices, program_.getInfo<CL_PROGRAM_BINARIES>());
        program_.build(devices, source.options.c_str());
      }
      return log;
    });
  }

  KernelLimits choose_kernel(const std::string& name) override {
    return with_refusals([&] {
      kept_.clear();
      kernel_ = cl::Kernel(program_, name.c_str());
      return KernelLimits{kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_),
                          kernel_.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device_)};
    });
  }

  Outputs run(const Launch& launch) override {
    return with_refusals([&] {
      std::vector<cl::Buffer> buffers;
      for (size_t index = 0; index < launch.buffers.size(); ++index) {
        buffers.push_back(filled_buffer(launch, index));
      }
      for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
        set_argument(kernel_, index, launch.arguments[index], buffers);
      }
      const Range& range = launch.range;
      const bool has_offset = range.offset != Range{}.offset;  // OpenCL 1.0 takes none.
      cl::Event event;
      queue_.enqueueNDRangeKernel(kernel_, has_offset ? nd_range(range.dimensions, range.offset) : cl::NullRange,
                                  nd_range(range.dimensions, range.global),
                                  range.local[0] != 0 ? nd_range(range.dimensions, range.local) : cl::NullRange,
                                  nullptr, &event);
      queue_.finish();
      // clFinish may succeed after a kernel that was aborted.
      if (const cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); status < 0) {
        throw refusal_of_launch(status);
      }
      Outputs outputs(launch.buffers.size());
      landings_.resize(std::max(landings_.size(), outputs.size()));
      for (size_t index = 0; index < outputs.size(); ++index) {
        if (is_output(launch, index)) {
          outputs[index] = read_back(buffers[index], index, launch.buffers[index].contents.size());
        }
      }
      return outputs;
    });
  }

 private:
  static bool is_output(const Launch& launch, size_t index) {
    return std::ranges::count(launch.expectations, index, &Expectation::buffer) != 0;
  }

  cl::Buffer filled_buffer(const Launch& launch, size_t index) {
    const Buffer& buffer = launch.buffers[index];
    if (buffer.reuse == Reuse::never) {
      const bool is_large = buffer.contents.size() >= large_bytes_ && buffer.fence != Fence::page_end;
      return is_large ? large_buffer(index, buffer.contents) : create_buffer(context_, buffer);
    }
    const auto [entry, is_new] = kept_.try_emplace(index, context_, queue_, buffer, is_output(launch, index));
    if (!is_new) {
      entry->second.refill(buffer);
    }
    return entry->second.buffer();
  }

  // Fresh memory costs a driver more than the copy does, so a large buffer is the start of one that stays.
  cl::Buffer large_buffer(size_t index, const Bytes& contents) {
    cl::Buffer& buffer = large_[index];
    if (buffer() == nullptr || buffer.getInfo<CL_MEM_SIZE>() < contents.size()) {
      buffer = cl::Buffer(context_, CL_MEM_READ_WRITE, contents.size());
    }
    queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, contents.size(), contents.data());
    return buffer;
  }

  std::span<const uint8_t> read_back(const cl::Buffer& buffer, size_t index, size_t size) {
    const bool is_kept = kept_.contains(index);
    if (!is_kept) {
      landings_[index].assign(size, 0);
    }
    uint8_t* const landing = is_kept ? kept_.at(index).next_landing() : landings_[index].data();
    queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, size, landing);
    return {landing, size};
  }

  cl::Device device_;
  cl::Context context_{device_};
  cl::CommandQueue queue_{context_, device_};
  // No constant argument is this large, so none grows past its limit by being part of a longer buffer.
  size_t large_bytes_ = std::max<size_t>(kLargeBuffer, device_.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>() + 1);
  cl::Program program_;
  cl::Kernel kernel_;
  std::map<size_t, KeptBuffer> kept_;
  std::map<size_t, cl::Buffer> large_;
  std::vector<Bytes> landings_;  // They outlast a launch for their capacity.
};

}  // namespace

std::unique_ptr<Device> open_device(const DeviceFacts& facts) {
  return with_refusals([&] { return std::make_unique<OpenDevice>(find_device(facts)); });
}

}  // namespace gauntlet
