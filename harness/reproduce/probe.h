#pragma once

#include "model/device.h"
#include "reproduce/reproducer.h"

namespace gauntlet {

// One try of one case, up to its first failure.
struct Trial {
  Result result;
  Reproducer reproducer;  // With the launch that failed.
};

bool is_refusal(const Result& result);
// A wrong result is not the same as a refusal, though both are `fail`.
bool is_same_failure(const Result& one, const Result& other);

// Drives kernels from the supervisor, on a worker's device. Its budget counts steps, so that a reduction comes out the
// same each time; once that is spent, every try is an error.
class Probe {
 public:
  Probe(Device& device, const Settings& settings, int builds) : device_(device), settings_(settings), budget_(builds) {}

  const Settings& settings() const { return settings_; }
  int builds_left() const { return budget_; }
  bool is_spent() const { return budget_ <= 0; }

  // A program that was built last is not built again.
  Trial run(const Program& program, size_t kernel = 0, size_t member = 0);
  // One that takes a launch of a few seconds for a hang, so what it finds has to be tried again. It has the device
  // until this one runs again.
  Probe hasty(int builds);

 private:
  Device& device_;
  const Settings& settings_;
  int budget_;
  bool is_hasty_ = false;
  std::optional<ProgramSource> built_;
  std::string log_;
};

}  // namespace gauntlet
