#include "run/worker.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "device/discover.h"
#include "device/execute.h"
#include "model/compare.h"
#include "run/process.h"
#include "run/protocol.h"

namespace gauntlet {
namespace {

std::string group_text(const Range& range) {
  std::vector<std::string> extents(range.dimensions);
  std::transform(range.local.begin(), range.local.begin() + range.dimensions, extents.begin(),
                 [](size_t extent) { return std::to_string(extent); });
  return join(extents, "x");
}

class CheckingLauncher : public Launcher {
 public:
  CheckingLauncher(Executor& executor, Channel& channel, const ProgramKernel& kernel)
      : executor_(executor), channel_(channel), limits_(executor.choose_kernel(kernel.name)) {
    for (const std::string& name : kernel.case_names) {
      results_.push_back({.name = name});
    }
  }

  KernelLimits limits() const override { return limits_; }

  void run(const Launch& launch) override {
    const std::vector<Bytes>& outputs = execute(launch);
    for (const Expectation& expectation : launch.expectations) {
      Result& result = results_.at(expectation.member);
      if (result.status == Status::pass) {
        result.group = group_text(launch.range);
      }
      compare(expectation, launch.buffers[expectation.buffer].contents, outputs[expectation.buffer], result);
    }
  }

  Bytes observe(const Launch& launch, size_t expectation) override {
    const Expectation& output = launch.expectations.at(expectation);
    const auto start = execute(launch)[output.buffer].begin() + output.offset;
    return {start, start + output.expected.size()};
  }

  void skip(size_t member, std::string reason) override { conclude(member, Status::skip, std::move(reason)); }
  void fail(size_t member, std::string reason) override { conclude(member, Status::fail, std::move(reason)); }

  std::vector<Result> finish(const std::string& build_log) {
    for (Result& result : results_) {
      if (result.status == Status::pass && result.checked_lanes == 0) {
        result.status = Status::error;
        result.message = "the suite checked nothing for this case";
      } else if (result.status == Status::fail) {
        result.log = build_log;
      }
    }
    return std::move(results_);
  }

 private:
  const std::vector<Bytes>& execute(const Launch& launch) {
    const std::vector<Bytes>& outputs = executor_.run(launch);
    channel_.send(encode(Reply{.kind = Reply::Kind::launched}));
    return outputs;
  }

  void conclude(size_t member, Status status, std::string reason) {
    if (Result& result = results_.at(member); result.status == Status::pass) {
      result.status = status;
      result.message = std::move(reason);
    }
  }

  Executor& executor_;
  Channel& channel_;
  KernelLimits limits_;
  std::vector<Result> results_;
};

uint64_t peak_memory_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<uint64_t>(usage.ru_maxrss) * 1024;
}

class Worker {
 public:
  Worker(const Catalogue& catalogue, Channel& channel) : catalogue_(catalogue), channel_(channel) {}

  void handle(const Request& request) {
    switch (request.kind) {
      case Request::Kind::discover:
        reply({.kind = Reply::Kind::inventory, .inventory = discover()});
        break;
      case Request::Kind::configure:
        settings_ = request.settings;
        caps_ = capabilities_of(settings_.device);
        break;
      case Request::Kind::run:
        run(assemble(catalogue_, request.batch, caps_, settings_.seed));
        break;
      case Request::Kind::run_control:
        run(control_program(catalogue_.describe(request.batch.front().front()).build));
        break;
    }
  }

  void reply(const Reply& reply) { channel_.send(encode(reply)); }

 private:
  void run(const Program& program) {
    if (!executor_) {
      executor_.emplace(settings_.device);
    }
    const std::string log = executor_->build(
        program.source, build_options(program.build, caps_, settings_.build_options), program.build.from_binary);
    reply({.kind = Reply::Kind::built});
    for (const ProgramKernel& kernel : program.kernels) {
      CheckingLauncher launcher(*executor_, channel_, kernel);
      kernel.drive(launcher);
      reply({.kind = Reply::Kind::kernel_done, .results = launcher.finish(log)});
    }
    reply({.kind = Reply::Kind::finished, .peak_memory_bytes = peak_memory_bytes()});
  }

  const Catalogue& catalogue_;
  Channel& channel_;
  Settings settings_;
  Capabilities caps_;
  std::optional<Executor> executor_;
};

}  // namespace

void serve(const Catalogue& catalogue) {
  // A linker that the driver starts must not hold the channel open after the worker's death.
  fcntl(kChannelDescriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_NAME, program_invocation_short_name);  // Or ps would show it as "exe".
  Channel channel{Descriptor(kChannelDescriptor)};
  Worker worker(catalogue, channel);
  while (channel.receive()) {
    while (const std::optional<std::string> line = channel.take_line()) {
      try {
        worker.handle(decode_request(*line));
      } catch (const DriverRefusal& refusal) {
        worker.reply({.kind = Reply::Kind::refused, .trouble = {refusal.status, refusal.what(), refusal.log}});
      } catch (const std::exception& error) {
        worker.reply({.kind = Reply::Kind::refused,
                      .trouble = {Status::error, formatted("the worker could not go on: {}", error.what())}});
      }
    }
  }
  std::_Exit(0);  // Drivers can hang or crash in their destructors.
}

}  // namespace gauntlet
