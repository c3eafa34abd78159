#include "families/atomic/expectations.h"

#include <cmath>
#include <map>
#include <set>

#include "families/atomic/judges.h"
#include "families/atomic/source.h"
#include "kit/floats.h"
#include "kit/kernel_builder.h"

namespace gauntlet::atomic {
namespace {

constexpr uint64_t kNoResult = 0x5a;  // Where a call is not made.
constexpr const char* kBeyondScope =
    "groups share the object, and since OpenCL 2.0 these functions need only be atomic within a group";

uint64_t stored_result(const CaseSpec& spec, uint64_t old, const Step& step) {
  switch (spec.situation.use) {
    case Use::compared:
      return old == step.a ? 1 : 0;
    case Use::bit_tested:
      return (old & step.a) != 0 ? 1 : 0;
    default:
      return old;
  }
}

// The output before the launch, and after it if the steps come in the script's order.
struct Course {
  std::vector<uint64_t> before;
  std::vector<uint64_t> after;
  std::vector<bool> is_updated;
};

Course course_of(const CaseSpec& spec, const Script& script) {
  Course course{script.initial};
  course.before.resize(script.initial.size() + (spec.stores_results() ? spec.situation.calls * script.items : 0),
                       kNoResult);
  course.after = course.before;
  course.is_updated.resize(course.before.size());
  for (const Step& step : script.steps) {
    const uint64_t old = course.after[step.lane];
    course.after[step.lane] = next_bits(spec, old, step);
    course.is_updated[step.lane] = true;
    if (spec.stores_results()) {
      const size_t lane = script.result_lane(step);
      course.after[lane] =
          spec.situation.use == Use::balance ? course.after[step.lane] - old : stored_result(spec, old, step);
      course.before[lane] = ~course.after[lane];
      course.is_updated[lane] = true;
    }
  }
  return course;
}

// The values that other orders of an object's calls can leave in it.
Accepted other_endings(const CaseSpec& spec, const Script& script, size_t lane, std::span<const size_t> places) {
  std::set<uint64_t> endings;
  if (spec.row.effect.ending == Ending::last_wins) {
    std::map<size_t, uint64_t> last_of_items;
    for (const size_t place : places) {
      if (const Step& step = script.steps[place];
          !spec.situation.has_barrier || step.call + 1 == spec.situation.calls) {
        last_of_items[step.item] = step.a;
      }
    }
    std::ranges::for_each(last_of_items, [&](const auto& last) { endings.insert(last.second); });
  }
  for (size_t known = SIZE_MAX; spec.row.effect.ending == Ending::first_match_wins && known != endings.size();) {
    known = endings.size();
    for (const size_t place : places) {
      if (const Step& step = script.steps[place]; step.b == script.initial[lane] || endings.contains(step.b)) {
        endings.insert(step.a);
      }
    }
  }
  Accepted accepted;
  std::ranges::for_each(endings, [&](uint64_t bits) { accepted |= Accepted::only(bits, spec.type); });
  return accepted;
}

// Floating arithmetic may give any NaN, and a minimum or maximum either zero. A flag that is set may be anything but 0.
Accepted equals_of(const CaseSpec& spec, uint64_t bits, bool is_object) {
  const Pattern pattern = spec.row.effect.pattern;
  if (pattern == Pattern::truths) {
    return is_object && bits != 0 ? Accepted::nonzero() : Accepted();
  }
  const bool is_extreme = is_floating(spec.type) && (pattern == Pattern::falling || pattern == Pattern::rising);
  const bool is_sum_of_nan = pattern == Pattern::summable && std::isnan(floating_value(bits, spec.type));
  return is_extreme || is_sum_of_nan ? same_number(bits, spec.type) : Accepted();
}

std::vector<Allowance> allowances_of(const CaseSpec& spec, const Script& script, const Course& course,
                                     bool is_contended) {
  const std::vector<std::vector<size_t>> by_lane = script.steps_by_lane();
  std::vector<Allowance> allowances;
  for (size_t lane = 0; lane < course.after.size(); ++lane) {
    if (!course.is_updated[lane]) {
      continue;
    }
    const bool is_object = lane < by_lane.size();
    Accepted values = equals_of(spec, course.after[lane], is_object);
    values |= is_object && is_contended ? other_endings(spec, script, lane, by_lane[lane]) : Accepted();
    if (values != Accepted() && values != Accepted::only(course.after[lane], spec.type)) {
      allowances.push_back({lane, std::move(values)});
    }
  }
  return allowances;
}

// Of the lane's call, or of the first on its object.
Provenance provenance_of(const CaseSpec& spec, const Script& script, size_t lane) {
  const auto step = std::ranges::find_if(
      script.steps, [&](const Step& one) { return one.lane == lane || script.result_lane(one) == lane; });
  if (step == script.steps.end()) {
    return {"none"};
  }
  Provenance provenance{
      std::to_string(step->item) + (step->lane == lane ? ": what its object ends as" : ": its result"),
      {{"initial", spec.type, script.initial[step->lane]}}};
  if (spec.row.has_operand) {
    provenance.inputs.push_back({"a", spec.type, step->a});
  }
  if (spec.row.effect.pattern == Pattern::near_misses || spec.row.effect.pattern == Pattern::choice) {
    provenance.inputs.push_back({"b", spec.type, step->b});
  }
  return provenance;
}

Bytes bytes_from(std::span<const uint64_t> lanes, Scalar type, size_t start) {
  Bytes bytes(start + lanes.size() * bytes_of(type));
  store_lanes(bytes, type, start / bytes_of(type), lanes);
  return bytes;
}

}  // namespace

void add_case(Launch& launch, const CaseSpec& spec, Script written, size_t member, Fence fence) {
  const auto script = std::make_shared<const Script>(std::move(written));
  const Course course = course_of(spec, *script);
  const size_t start = guard_before(fence);
  Expectation output{
      .member = member,
      .buffer = add_buffer(launch, {bytes_from(course.before, spec.type, start), {spec.type}, fence}),
      .offset = start,
      .type = {spec.type},
      .expected = bytes_from(course.after, spec.type, 0),
      .expression = call_text(spec),
      .provenance = [spec, script](size_t lane, int /*lane_of_vector*/) { return provenance_of(spec, *script, lane); },
      .starts_with_data = true,
      .may_steer = true,
      .is_racy = script->is_contended(),
      .is_updated = course.is_updated,
      .warning = script->spans_groups && spec.row.dialect != Dialect::c11 ? kBeyondScope : nullptr};
  if (spec.situation.use == Use::balance) {
    output.judge = balance_judge(spec, script);
  } else if (output.is_racy && spec.stores_results()) {
    output.judge = history_judge(spec, script);
  } else {
    output.allowances = allowances_of(spec, *script, course, output.is_racy);
  }
  expect(launch, std::move(output));
  add_buffer(launch, {script->table(spec), {spec.bits()}});
}

}  // namespace gauntlet::atomic
