#pragma once

#include <chrono>
#include <optional>

#include "model/device.h"
#include "run/bisect.h"
#include "run/process.h"
#include "run/protocol.h"

namespace gauntlet {

struct WorkerOptions {
  std::chrono::duration<double> timeout{120};  // For each build, and for each launch.
  bool echo = false;                           // Pass on what the driver prints.
};

// The supervisor's side of one worker. It starts the process when needed, and replaces one that is dead or suspect.
// As a Device it takes one step at a time; after a refusal, the program has to be built again.
class WorkerLink : public Device {
 public:
  explicit WorkerLink(WorkerOptions options) : options_(options) {}

  // Throws UsageError if the drivers cannot even be listed.
  Inventory discover();
  void provide(const Material& material);
  void configure(const Settings& settings);

  Attempt run(const Batch& batch) { return attempt({.kind = Request::Kind::run, .batch = batch}); }
  Attempt run_control(const Build& build) { return attempt({.kind = Request::Kind::run_control, .build = build}); }

  std::string build(const std::string& source, const std::string& options, bool from_binary) override;
  KernelLimits choose_kernel(const std::string& name) override;
  Outputs run(const Launch& launch) override;
  void start_afresh() override { process_.reset(); }

  const Usage& usage() const { return usage_; }

 private:
  void send(const Request& request);
  Reply next_reply();
  Reply ask(const Request& request);
  Attempt attempt(const Request& request);
  Attempt attempt_once(const Request& request);

  WorkerOptions options_;
  std::optional<Material> material_;
  std::optional<Settings> settings_;
  std::optional<Process> process_;
  uint64_t peak_memory_bytes_ = 0;
  Usage usage_;
  std::vector<Bytes> outputs_;
};

}  // namespace gauntlet
