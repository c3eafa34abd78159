#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "run/bisect.h"
#include "run/process.h"
#include "run/protocol.h"

namespace gauntlet {

struct WorkerOptions {
  std::chrono::duration<double> timeout{120};  // For each build, and for each launch.
  bool echo = false;                           // Pass on what the driver prints.
};

// The supervisor's side of one worker. It starts the process when needed, and replaces one that is dead or suspect.
class WorkerLink {
 public:
  explicit WorkerLink(WorkerOptions options) : options_(options) {}

  // Throws UsageError if the drivers cannot even be listed.
  Inventory discover();

  void configure(const Settings& settings);

  Attempt run(const Batch& batch) { return attempt({.kind = Request::Kind::run, .batch = batch}); }

  // Tries the control kernel, built as the batch would be.
  Attempt run_control(const Batch& batch) { return attempt({.kind = Request::Kind::run_control, .batch = batch}); }

 private:
  void send(const Request& request);
  Reply next_reply();
  Attempt attempt(const Request& request);
  Attempt attempt_once(const Request& request);

  WorkerOptions options_;
  std::optional<Settings> settings_;
  std::optional<Process> process_;
};

}  // namespace gauntlet
