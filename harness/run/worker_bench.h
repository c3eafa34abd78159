#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "run/bisect.h"
#include "run/pace.h"
#include "run/waiting_room.h"

namespace gauntlet {

// What all workers of a run learn of the driver.
struct Experience {
  Pace pace;
  std::atomic<bool> has_run_a_kernel = false;
  std::atomic<double> longest_control = 0;  // In seconds.
  std::mutex mutex;
  std::map<Build, Trouble> broken_builds;  // Those in which not even a trivial kernel runs.
};

// What all benches of a run share.
struct Workshop {
  const Catalogue& catalogue;
  std::span<const CaseId> selected;
  std::function<bool(CaseId, Status)> wants_rerun;
  const Moves& moves;
  const Settings& settings;
  Packing packing;
  WorkerOptions options;
  Experience& experience;
  WaitingRoom& waiting_room;
  const Plan& plan;
};

// Tries batches on one link's workers, and counts every try that does not end well.
class WorkerBench : public Bench {
 public:
  WorkerBench(const Workshop& workshop, WorkerLink& link) : workshop_(workshop), link_(link) {}

  Seconds limit() const override { return workshop_.options.limit(); }
  Seconds calm_patience() const override;
  Attempt attempt(const Batch& batch, Seconds least_patience) override;
  Attempt await(Overdue& rest) override;
  std::optional<Trouble> trouble_of_control(const Batch& batch) override;
  bool has_one_source(const Batch& batch) const override { return build_of(batch).given_program != 0; }
  bool fits(const Fusion& cases) const override {
    return fits_one_kernel(workshop_.catalogue, cases, workshop_.settings.device);
  }
  size_t source_bytes(const Batch& batch) const override {
    return assemble(workshop_.catalogue, {batch}, workshop_.settings).source.text.size();
  }
  uint64_t cost(std::span<const Fusion> kernels) const override;
  bool are_of_one_family(CaseId one, CaseId other) const override {
    return workshop_.catalogue.locate(one).family == workshop_.catalogue.locate(other).family;
  }
  bool is_selected(CaseId id) const override {
    return std::ranges::binary_search(doubted_.empty() ? workshop_.selected : doubted_, id);
  }
  bool wants_rerun(CaseId id, Status status) const override {
    return is_selected(id) && workshop_.wants_rerun(id, status);
  }
  bool is_away(CaseId id) const override { return doubted_.empty() && workshop_.plan.homes.contains(id); }

  // While there are any, only these cases count as selected.
  void set_doubted(std::vector<CaseId> cases) { doubted_ = std::move(cases); }

  // Throws NoDriver unless the driver has run some kernel, or runs a trivial one.
  void require_working_driver();
  // Those since the last call.
  Setbacks take_setbacks() { return std::exchange(setbacks_, {}); }

 private:
  Build build_of(const Batch& batch) const { return workshop_.catalogue.describe(batch.front().front()).build; }
  Seconds patience_for(std::span<const Fusion> kernels) const;
  bool is_known_hang(const Batch& batch) const;
  Task task_of(const Batch& batch, Seconds loading) const;
  std::optional<Trouble> run_control(const Build& build);
  void run_plain_control();
  void count(const Attempt& attempt);

  const Workshop& workshop_;
  WorkerLink& link_;
  std::vector<CaseId> doubted_;
  bool has_had_trouble_ = false;  // Since a trivial kernel last ran.
  bool follows_control_ = false;
  Setbacks setbacks_;
};

}  // namespace gauntlet
