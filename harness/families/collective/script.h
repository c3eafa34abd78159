#pragma once

#include <map>

#include "families/collective/situations.h"

namespace gauntlet::collective {

struct ScriptedCall {
  Call call;
  std::string_view pattern;
  std::vector<Outcome> results;
};

// What the work-items of one launch are given, and what they must get.
struct Script {
  std::vector<uint32_t> controls;  // By item.
  std::vector<uint32_t> noise;
  std::vector<std::vector<ScriptedCall>> calls;  // By call group, then in the situation's order.
};

// Writes one script after another, until the call groups of each size have been through all of the row's patterns.
class ScriptWriter {
 public:
  ScriptWriter(const CaseSpec& spec, std::span<const CallGroup> call_groups, bool has_infinities, uint64_t seed);

  bool is_finished() const;
  Script next();

 private:
  void choose_controls(size_t call_group, std::span<uint32_t> controls);
  ScriptedCall write_call(const CallGroup& callers, size_t index, const Script& script);
  void draw_operands(Call& call, std::span<const size_t> ranks, Inputs::Turn turn);

  CaseSpec spec_;
  std::span<const CallGroup> call_groups_;
  Room room_;
  Random random_;
  size_t scripts_ = 0;
  std::map<size_t, size_t> turns_;  // Taken so far, by the size of the call group.
};

}  // namespace gauntlet::collective
