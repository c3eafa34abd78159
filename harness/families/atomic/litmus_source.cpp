#include "base/text.h"
#include "families/atomic/layout.h"
#include "families/atomic/litmus_spec.h"
#include "kit/kernel_builder.h"
#include "kit/numbers.h"

namespace gauntlet::atomic {
namespace {

using Means = Discipline::Means;

// Writes the threads of a test, each under its role.
class ThreadWriter {
 public:
  explicit ThreadWriter(const LitmusSpec& spec) : spec_(spec), type_(Type{spec.type}.name()) {}

  std::string object_type() const { return (spec_.discipline.is_legacy() ? "" : "atomic_") + type_; }

  std::string text() {
    std::string text;
    for (size_t role = 0; role < spec_.test.threads.size(); ++role) {
      text += formatted("if (role == {}) {{\n{}}}\n", role, thread_text(spec_.test.threads[role]));
    }
    return text;
  }

 private:
  // Results are stored at the end, so that nothing stands between the accesses.
  std::string thread_text(const Thread& thread) {
    std::string accesses;
    std::string results;
    for (size_t place = 0; place < thread.size(); ++place) {
      const Action& action = thread[place];
      accesses += place == 0 ? "" : fence_text(thread[place - 1], action);
      const std::string access = access_text(action, order_of(action, place == 0, place + 1 == thread.size()));
      if (action.is_load()) {
        accesses += formatted("const {} r{} = {};\n", type_, loads_,
                              action.is_plain() ? formatted("r{} == 0 ? 0 : {}", loads_ - 1, access) : access);
        results += formatted("cells[{} * instances + instance] = r{};\n", spec_.test.locations() + loads_, loads_);
        ++loads_;
      } else {
        accesses += access + ";\n";
      }
    }
    return accesses + results;
  }

  // No stronger than the discipline has to make it.
  Order order_of(const Action& action, bool is_first, bool is_last) const {
    const Strength strength = spec_.discipline.has_fences() ? Strength::coherence : spec_.discipline.strength;
    if (strength != Strength::acquire_release) {
      return strength == Strength::sequential ? Order::seq_cst : Order::relaxed;
    }
    return action.is_load() ? (is_last ? Order::relaxed : Order::acquire)
                            : (is_first ? Order::relaxed : Order::release);
  }

  std::string access_text(const Action& action, Order order) const {
    const bool is_local = spec_.space == Space::local;
    const std::string index =
        formatted("{} * {}", static_cast<int>(action.location), is_local ? "size + rank" : "instances + instance");
    const std::string value = literal_text({spec_.type}, spec_.bits_for(action.value));
    if (action.is_plain()) {
      const std::string place = formatted("{}[{}]", is_local ? "near.values" : "cells", index);
      return action.is_load() ? place : formatted("{} = {}", place, value);
    }
    const std::string object = formatted("{} + {}", is_local ? "near.objects" : "objects", index);
    if (spec_.discipline.is_legacy()) {
      return action.is_load() ? formatted("atomic_or({}, 0)", object) : formatted("atomic_xchg({}, {})", object, value);
    }
    const bool is_implicit = spec_.discipline.means == Means::implicit;
    const bool updates = spec_.discipline.means == Means::updates;
    const Form form{"", order, spec_.scope, is_implicit ? Form::Spelling::implicit : Form::Spelling::order_and_scope};
    const std::string_view function =
        action.is_load() ? (updates ? "fetch_add" : "load") : (updates ? "exchange" : "store");
    const std::string operand = !action.is_load() || updates ? ", " + value : "";
    return formatted("atomic_{}{}({}{}{})", function, form.suffix(), object, operand, form.arguments());
  }

  std::string fence_text(const Action& before, const Action& after) const {
    const std::string_view flags = spec_.space == Space::local ? "CLK_LOCAL_MEM_FENCE" : "CLK_GLOBAL_MEM_FENCE";
    const Order order = spec_.discipline.strength == Strength::sequential ? Order::seq_cst
                        : before.is_load() != after.is_load()             ? Order::acq_rel
                        : before.is_load()                                ? Order::acquire
                                                                          : Order::release;
    switch (spec_.discipline.means) {
      case Means::fences:
        return formatted("atomic_work_item_fence({}, {}, {});\n", flags, text_of(order), text_of(spec_.scope));
      case Means::legacy_fences:
        return formatted("mem_fence({});\n", flags);
      case Means::one_way_fences:
        return formatted("{}mem_fence({});\n",
                         order == Order::acquire   ? "read_"
                         : order == Order::release ? "write_"
                                                   : "",
                         flags);
      default:
        return "";
    }
  }

  const LitmusSpec& spec_;
  std::string type_;
  size_t loads_ = 0;
};

// Only a test that spans groups knows of a scope in which they may share a word.
std::string busy_exchange(const LitmusSpec& spec) {
  return spec.spans_groups()
             ? formatted(
                   "atomic_exchange_explicit((volatile global atomic_uint*)scratch + 32 + (noise >> 8 >> trip) % 16 * "
                   "32, "
                   "trip, memory_order_relaxed, {})",
                   text_of(spec.scope))
             : formatted("atomic_xchg(scratch + {} + get_global_size(0) + get_group_id(0), trip)", kSharedScratch);
}

}  // namespace

KernelText litmus_source(const LitmusSpec& spec, const std::string& name, Fence fence) {
  ThreadWriter writer(spec);
  const std::string type = Type{spec.type}.name();
  const size_t guard = guard_elements({spec.type}, fence);
  std::string set_up =
      formatted("global {}* const cells = out{};\n", type, guard == 0 ? "" : formatted(" + {}", guard));
  Substitutions values{
      {"ROLES", std::to_string(spec.roles())},
      {"LOCATIONS", std::to_string(spec.test.locations())},
      {"SHARED", std::to_string(kSharedScratch)},
      {"SCOPE", text_of(spec.scope)},
      {"EXCHANGE", busy_exchange(spec)},
      {"MOST_OF_ROLE", std::to_string(kMostOfRole)},
      {"DECLARATION", local_objects("near", type, writer.object_type(), spec.test.locations() * kMostOfRole)}};
  values["THREADS"] = (spec.climate.has_stress ? filled("litmus/stress", values) : "") + writer.text();
  if (spec.space == Space::local) {
    values["THREADS"] = filled("litmus/in_local_memory", values);
  } else {
    set_up += formatted("volatile global {0}* const objects = (volatile global {0}*)cells;\n", writer.object_type());
  }
  return {.name = name,
          .parameters = {output_parameter(type, "out"), output_parameter("uint", "scratch")},
          .body = as_body(set_up + filled(spec.spans_groups() ? "litmus/across_groups" : "litmus/in_group", values))};
}

}  // namespace gauntlet::atomic
