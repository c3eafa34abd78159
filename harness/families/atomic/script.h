#pragma once

#include <vector>

#include "families/atomic/case_spec.h"

namespace gauntlet::atomic {

// One call. Its values are bits.
struct Step {
  size_t item = 0;
  size_t group = 0;
  size_t call = 0;  // Of those of its work-item.
  size_t lane = 0;  // Of its object.
  uint64_t a = 0;
  uint64_t b = 0;
};

// A case's launches differ in how many work-items share an object.
enum class Round : uint8_t { alone, few_objects, one_object };
inline constexpr std::array kRounds{Round::alone, Round::few_objects, Round::one_object};

// What one case does in one launch.
struct Script {
  size_t items = 0;
  size_t groups = 0;
  std::vector<uint64_t> initial;  // Of the groups' lanes.
  std::vector<Step> steps;        // In an order that a device may take.
  std::vector<Step> places;       // Of each work-item: its group and its object.
  std::vector<uint32_t> controls;
  bool spans_groups = false;  // Several groups may share an object.

  size_t result_lane(const Step& step) const { return initial.size() + step.call * items + step.item; }
  // For each of the groups' lanes, the places in `steps` of the calls on it.
  std::vector<std::vector<size_t>> steps_by_lane() const;
  bool is_contended() const;
  // The kernel's input, in rows of four: `a`, `b`, the object's lane and the control.
  Bytes table(const CaseSpec& spec) const;
};

struct ScriptRequest {
  Range range;
  Round round;
  size_t first_item;  // Where a round is cut into several launches.
  uint64_t seed;
  bool has_edge_arithmetic;  // The device has infinities and NaN, and rounds to the nearest.
};

Script script_of(const CaseSpec& spec, const ScriptRequest& request);

// What the object holds after the call.
uint64_t next_bits(const CaseSpec& spec, uint64_t old, const Step& step);

}  // namespace gauntlet::atomic
