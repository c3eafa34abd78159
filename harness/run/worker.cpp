#include "run/worker.h"

#include <future>

#include "base/text.h"
#include "device/discover.h"
#include "device/execute.h"
#include "model/check.h"
#include "os/process.h"
#include "os/usage.h"
#include "run/protocol.h"

namespace gauntlet {

namespace {

// Tells the supervisor of each launch, and keeps the driver's time apart from ours.
class WatchedDevice : public Device {
 public:
  WatchedDevice(const Settings& settings, Channel& channel, UsageMeter& meter)
      : settings_(settings),
        channel_(channel),
        meter_(meter),
        device_(meter.in_driver([&] { return open_device(settings.device); })) {}

  // So the driver is not charged with our time, or that of an outside compiler.
  void renew_deadline() { channel_.send(encode(Reply{.kind = Reply::Kind::launched, .usage = meter_.take()})); }

  std::string build(const ProgramSource& source) override {
    const ProgramSource delivered = as_delivered(source, settings_, [this] { renew_deadline(); });
    renew_deadline();
    return meter_.in_driver([&] { return device_->build(delivered); });
  }

  KernelLimits choose_kernel(const std::string& name) override {
    return meter_.in_driver([&] { return device_->choose_kernel(name); });
  }

  Outputs run(const Launch& launch) override {
    Outputs outputs = meter_.in_driver([&] { return device_->run(launch); });
    renew_deadline();
    return outputs;
  }

 private:
  const Settings& settings_;
  Channel& channel_;
  UsageMeter& meter_;
  std::unique_ptr<Device> device_;
};

class WorkerLauncher : public CheckingLauncher {
 public:
  WorkerLauncher(Device& device, const ProgramKernel& kernel, ThreadPool& pool, bool is_checked)
      : CheckingLauncher(device, kernel.source.name, kernel.case_names), pool_(pool), is_checked_(is_checked) {}

  bool checks() const override { return is_checked_; }
  ThreadPool& threads() override { return pool_; }

  // Cores are idle while a driver copies, so the last launch is checked meanwhile.
  void run_stream(const std::function<const Launch*()>& next) override {
    std::function<void()> check_last = [] {};
    while (const Launch* launch = next()) {
      Outputs outputs;
      pool_.overlap([&] { outputs = device().run(*launch); }, check_last);
      if (has_failed()) {
        return;
      }
      check_last = [this, launch, outputs] { check(*launch, outputs); };
    }
    check_last();
  }

 private:
  ThreadPool& pool_;
  bool is_checked_;
};

class Worker {
 public:
  Worker(CatalogueMaker make_catalogue, Channel& channel) : make_catalogue_(make_catalogue), channel_(channel) {}

  void handle(const Request& request) {
    switch (request.kind) {
      case Request::Kind::discover:
        return reply({.kind = Reply::Kind::inventory, .inventory = meter_.in_driver(discover)});
      case Request::Kind::provide:
        // The driver loads meanwhile.
        catalogue_ = std::async(std::launch::async, make_catalogue_, request.spec);
        return;
      case Request::Kind::configure:
        settings_ = request.settings;
        threads_.emplace(settings_.threads);
        return;
      case Request::Kind::open:
        return open_early();
      case Request::Kind::run:
        device();
        catalogue_.wait();
        reply({.kind = Reply::Kind::started});
        return run(assemble(catalogue_.get(), {request.batch}, settings_));
      case Request::Kind::run_control:
        return run(control_program(request.build, settings_));
      case Request::Kind::build:
        return finish({.log = device().build(request.source)});
      case Request::Kind::choose_kernel:
        return finish({.limits = device().choose_kernel(request.kernel)});
      case Request::Kind::launch:
        Reply done;
        for (const std::span<const uint8_t> output : device().run(request.launch)) {
          done.outputs.emplace_back(output.begin(), output.end());
        }
        return finish(std::move(done));
    }
  }

  void reply(Reply reply) {
    reply.usage = meter_.take();
    channel_.send(encode(reply));
  }

 private:
  WatchedDevice& device() {
    if (early_trouble_) {
      std::rethrow_exception(std::exchange(early_trouble_, nullptr));
    }
    return device_ ? *device_ : device_.emplace(settings_, channel_, meter_);
  }

  // Nobody waits for an answer yet. So the next request reports any trouble.
  void open_early() {
    try {
      device();
    } catch (...) {
      early_trouble_ = std::current_exception();
    }
  }

  void finish(Reply done) {
    done.peak_memory_bytes = peak_memory_bytes();
    reply(std::move(done));
  }

  void run(const Program& program) {
    const Built built = build_program(program, settings_, device());
    reply({.kind = Reply::Kind::built});
    for (const ProgramKernel& kernel : program.kernels) {
      Reply done{.kind = Reply::Kind::kernel_done, .results = std::vector(kernel.case_names.size(), built.unlaunched)};
      if (!kernel.source.name.empty()) {
        WorkerLauncher launcher(device(), kernel, *threads_, settings_.checks);
        kernel.drive(launcher);
        done.results = launcher.finish(log_of_kernel(program, &kernel - program.kernels.data(), built.log));
        excuse_folding(done.results, kernel, program, settings_, [this] { device().renew_deadline(); });
      }
      reply(std::move(done));
    }
    finish({});
  }

  CatalogueMaker make_catalogue_;
  Channel& channel_;
  std::shared_future<Catalogue> catalogue_;
  Settings settings_;
  UsageMeter meter_;
  std::optional<ThreadPool> threads_;
  std::optional<WatchedDevice> device_;
  std::exception_ptr early_trouble_;
};

}  // namespace

void serve(CatalogueMaker make_catalogue) {
  become_worker();
  Channel channel{Descriptor(kChannelDescriptor)};
  Worker worker(make_catalogue, channel);
  while (channel.receive()) {
    while (const std::optional<std::string> message = channel.take_message()) {
      try {
        worker.handle(decode_request(*message));
      } catch (const DriverRefusal& refusal) {
        worker.reply({.kind = Reply::Kind::refused,
                      .trouble = {refusal.status, refusal.what(), refusal.log, refusal.lacks_resources}});
      } catch (const std::bad_alloc&) {
        worker.reply({.kind = Reply::Kind::refused,
                      .trouble = {.message = "the worker ran out of memory", .lacks_resources = true}});
      } catch (const std::exception& error) {
        worker.reply({.kind = Reply::Kind::refused,
                      .trouble = {Status::error, formatted("the worker could not go on: {}", error.what())}});
      }
    }
  }
  end_group();  // Drivers can hang or crash in their destructors.
}

}  // namespace gauntlet
