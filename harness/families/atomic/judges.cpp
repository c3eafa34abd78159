#include "families/atomic/judges.h"

#include "base/text.h"
#include "families/atomic/c_text.h"
#include "families/atomic/history.h"
#include "families/atomic/source.h"
#include "model/result.h"

namespace gauntlet::atomic {
namespace {

bool is_flag(const CaseSpec& spec) { return spec.row.effect.pattern == Pattern::truths; }
size_t sequence_of(const CaseSpec& spec, const Step& step) {
  return spec.situation.has_barrier ? step.group : step.item;
}

// `objection` is asked of each lane that has calls, and gets their places among the steps.
template <typename Objection>
Ruling rule_on_lanes(const CaseSpec& spec, const Script& script, std::span<const uint8_t> output,
                     const Objection& objection) {
  const std::vector<std::vector<size_t>> by_lane = script.steps_by_lane();
  for (size_t lane = 0; lane < by_lane.size(); ++lane) {
    const uint64_t final = load_lane(output, spec.type, lane);
    if (by_lane[lane].empty()) {
      if (final != script.initial[lane]) {
        return {formatted("{}: lane {} is no call's object, and went from {} to {}\n{}", kStrayWrite, lane,
                          hex_text(script.initial[lane], spec.type), hex_text(final, spec.type), call_text(spec))};
      }
    } else if (const std::string text = objection(lane, by_lane[lane], final); !text.empty()) {
      return {formatted("wrong result: {}\nThe object is lane {}, which starts as {}, and which {} share.\n{}", text,
                        lane, decimal_text(script.initial[lane], spec.type),
                        counted(by_lane[lane].size(), spec.situation.use == Use::balance ? "work-item" : "call"),
                        call_text(spec))};
    }
  }
  return {};
}

Substitutions c_values(const CaseSpec& spec, const Script& script, const std::string& name) {
  Substitutions values = c_types(spec.type, name);
  values["LANES"] = std::to_string(script.initial.size());
  values["INITIAL"] = c_list(script.initial);
  return values;
}

std::string c_history(const CaseSpec& spec, const Script& script, const std::string& name) {
  std::vector<std::string> steps;
  for (const Step& step : script.steps) {
    steps.insert(steps.end(), formatted("{{{}, {}, {}, {}, {:#x}, {:#x}}}", step.lane, script.result_lane(step),
                                        sequence_of(spec, step), step.call, step.a, step.b));
  }
  Substitutions values = c_values(spec, script, name);
  values["MATCHES"] = "memcmp(&r, &b, sizeof r) == 0";
  values["FORMULA"] = expand(spec.row.effect.formula, values);
  values["FINAL"] = is_flag(spec) ? "(count == 0 ? out[lane] : out[lane] != 0)" : "out[lane]";
  values["CALLS"] = std::to_string(steps.size());
  values["STEPS"] = wrapped_list(steps, "      ");
  return expand(judge_part("history.c.in"), values);
}

std::string c_balance(const CaseSpec& spec, const Script& script, const std::string& name) {
  std::vector<uint64_t> lanes;
  std::ranges::transform(script.places, std::back_inserter(lanes), &Step::lane);
  Substitutions values = c_values(spec, script, name);
  values["ITEMS"] = std::to_string(script.items);
  values["PLACES"] = c_list(lanes);
  return expand(judge_part("balance.c.in"), values);
}

}  // namespace

Judge history_judge(const CaseSpec& spec, const std::shared_ptr<const Script>& script) {
  const auto rule = [spec, script](std::span<const uint8_t> output) {
    return rule_on_lanes(spec, *script, output, [&](size_t lane, std::span<const size_t> places, uint64_t final) {
      std::vector<Change> changes;
      for (const size_t place : places) {
        const Step& step = script->steps[place];
        const uint64_t old = load_lane(output, spec.type, script->result_lane(step));
        changes.push_back({old, next_bits(spec, old, step), step.item, step.call, sequence_of(spec, step)});
      }
      return objection_to(changes, script->initial[lane], is_flag(spec) && final != 0 ? 1 : final, spec.type);
    });
  };
  return {rule, [spec, script](const std::string& name) { return c_history(spec, *script, name); }};
}

Judge balance_judge(const CaseSpec& spec, const std::shared_ptr<const Script>& script) {
  const auto rule = [spec, script](std::span<const uint8_t> output) {
    return rule_on_lanes(spec, *script, output, [&](size_t lane, std::span<const size_t> places, uint64_t final) {
      uint64_t sum = script->initial[lane];
      for (const size_t place : places) {
        sum += load_lane(output, spec.type, script->result_lane(script->steps[place]));
      }
      sum = lane_bits(sum, spec.type);
      return sum == final ? ""
                          : formatted("it ends as {}, but the changes that the calls' results tell of add up to {}",
                                      hex_text(final, spec.type), hex_text(sum, spec.type));
    });
  };
  return {rule, [spec, script](const std::string& name) { return c_balance(spec, *script, name); }};
}

}  // namespace gauntlet::atomic
