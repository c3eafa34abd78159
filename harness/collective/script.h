#pragma once

#include <map>

#include "collective/situations.h"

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
  std::vector<std::vector<ScriptedCall>> calls;  // By team, then in the situation's order.
};

// Writes one script after another, until the teams of each size have been through all of the row's patterns.
class ScriptWriter {
 public:
  ScriptWriter(const Recipe& recipe, std::span<const Team> teams, bool has_infinities, uint64_t seed);

  bool is_finished() const;
  Script next();

 private:
  void choose_controls(size_t team_index, std::span<uint32_t> controls);
  ScriptedCall write_call(const Team& team, size_t index, const Script& script);
  void draw_operands(Call& call, std::span<const size_t> ranks, Inputs::Turn turn);

  Recipe recipe_;
  std::span<const Team> teams_;
  Room room_;
  Random random_;
  size_t scripts_ = 0;
  std::map<size_t, size_t> turns_;  // Taken so far, by the size of the team.
};

}  // namespace gauntlet::collective
