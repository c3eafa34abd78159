#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "model/device.h"
#include "os/process.h"
#include "run/attempt.h"
#include "run/protocol.h"

namespace gauntlet {

struct WorkerOptions {
  std::optional<Seconds> timeout;  // As the user gave it.
  bool echo = false;               // Pass on what the driver prints.

  // For each build, and for each launch.
  Seconds limit() const { return timeout.value_or(Seconds(kDefaultTimeoutSeconds)); }

  static constexpr int kDefaultTimeoutSeconds = 120;
};

// Whether an attempt, which has got so far, is overdue after so much time in its present step.
using Impatience = std::function<bool(const Attempt&, const Elapsed&)>;

// The supervisor's side of one worker. It starts the process when needed, and replaces one that is dead or suspect.
// As a Device it takes one step at a time; after a refusal, the program has to be built again.
class WorkerLink : public Device {
 public:
  explicit WorkerLink(WorkerOptions options) : options_(options) {}

  // Throws NoDriver if the drivers cannot even be listed.
  Inventory discover();
  void provide(const CatalogueSpec& spec);
  void configure(const Settings& settings);
  // Lets the worker load the driver before it is needed. It dies with the calling thread.
  void wake();

  // After an overdue attempt, the worker is still at it: go_on(), set_aside() or start_afresh() comes next.
  Attempt attempt(const Request& request, const Impatience& is_overdue);
  void go_on(Attempt& attempt, const Impatience& is_overdue);
  // Hands the worker over to a new link.
  std::unique_ptr<WorkerLink> set_aside();

  std::string build(const ProgramSource& source) override;
  KernelLimits choose_kernel(const std::string& name) override;
  Outputs run(const Launch& launch) override;
  void start_afresh() override { process_.reset(); }
  void set_haste(bool is_hasty) override { is_hasty_ = is_hasty; }

  const Usage& usage() const { return usage_; }

 private:
  void start_process();
  void send(const Request& request);
  std::optional<Reply> next_reply(const std::function<bool(const Elapsed&)>& is_overdue);
  Reply next_reply();
  Reply ask(const Request& request);

  WorkerOptions options_;
  std::optional<CatalogueSpec> spec_;
  std::optional<Settings> settings_;
  std::unique_ptr<Process> process_;
  Request attempted_;
  Seconds last_step_{0};
  Seconds step_limit_{0};
  bool is_hasty_ = false;
  uint64_t peak_memory_bytes_ = 0;
  Usage usage_;
  double reported_seconds_ = 0;  // By the present worker.
  std::vector<Bytes> outputs_;
};

}  // namespace gauntlet
