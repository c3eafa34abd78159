#pragma once

#include <vector>

#include "families/memory/memory.h"
#include "model/family.h"

namespace gauntlet::memory {

inline constexpr std::string_view kBarrier = "barrier(CLK_LOCAL_MEM_FENCE);";

// The work-items of one launch.
struct Window {
  size_t first;  // How many ran in earlier launches.
  size_t items;
  size_t group_size;

  Position position(size_t i) const;
};

// The memory that one work-item takes.
struct Footprint {
  size_t buffer_bytes = 0;
  size_t constant_bytes = 0;
  size_t local_argument_bytes = 0;
  size_t local_declared_bytes = 0;

  size_t local_bytes() const { return local_argument_bytes + local_declared_bytes; }
  void add(const Row& row, const Arrays& arrays);
};

// The kernel parameters that an array comes with, in this order.
constexpr bool has_buffer(const Array& array) { return array.role != Role::scratch && array.space != Space::literal; }
constexpr bool has_local_argument(const Array& array) {
  return array.space == Space::local || array.space == Space::generic;
}

// Whether the arrays' parameters are followed by one for the choices.
bool has_choice_buffer(const Row& row);

// One case's part of a kernel: its data, its arguments and its expectations.
class Slot {
 public:
  Slot(const Row& row, const Subject& subject, size_t member, const KernelRequest& request);

  const Row& row() const { return row_; }
  const Arrays& arrays() const { return arrays_; }
  size_t member() const { return member_; }

  // The row's source, for this subject.
  const std::string& body() const { return body_; }

  // What an array starts with.
  Bytes contents(size_t array, const Window& window) const;

  void add_to(Launch& launch, const Window& window, const Capabilities& caps) const;

 private:
  std::string shown_source() const;

  const Row& row_;
  Subject subject_;
  size_t member_;
  Arrays arrays_;
  std::string body_;
  std::vector<std::vector<uint64_t>> pools_;
};

}  // namespace gauntlet::memory
