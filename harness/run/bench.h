#pragma once

#include <optional>

#include "run/attempt.h"

namespace gauntlet {

// What settling a batch needs from the run around it.
class Bench {
 public:
  virtual ~Bench() = default;

  // The longest that a step may take.
  virtual Seconds limit() const = 0;
  // A false alarm wastes work, so an attempt gets this long at least, unless it is a part of a hang.
  virtual Seconds calm_patience() const { return limit() / 32; }
  // No step is overdue before `least_patience`.
  virtual Attempt attempt(const Batch& batch, Seconds least_patience) = 0;
  // The end of an overdue attempt.
  virtual Attempt await(Overdue& rest) = 0;
  // That of a trivial kernel which is built as the batch is. It ends the run if no trivial kernel runs at all.
  virtual std::optional<Trouble> trouble_of_control(const Batch& batch) = 0;
  // Every part of the batch builds the same program.
  virtual bool has_one_source(const Batch& batch) const = 0;
  // Whether the device's limits let these cases share a kernel.
  virtual bool fits(const Fusion& cases) const = 0;
  virtual size_t source_bytes(const Batch& batch) const = 0;
  // In the units of a case's cost.
  virtual uint64_t cost(std::span<const Fusion> kernels) const = 0;
  virtual bool are_of_one_family(CaseId one, CaseId other) const = 0;
  virtual bool is_selected(CaseId id) const = 0;
  // Asked of failures.
  virtual bool wants_rerun(CaseId id, Status status) const = 0;
  // It is not in its home kernel, which is where a wrong result gets its second try.
  virtual bool is_away(CaseId id) const = 0;
};

}  // namespace gauntlet
