#include "families/memory/slot.h"

#include <cmath>
#include <memory>

#include "base/template.h"
#include "base/text.h"
#include "families/memory/values.h"
#include "kit/floats.h"
#include "kit/kernel_builder.h"

namespace gauntlet::memory {
namespace {

// How far apart in a pool two arrays start, so that they hold different values.
constexpr size_t kPoolDistance = 337;

// Finds each array of one case its place among the buffers of a launch.
class Placer {
 public:
  struct Place {
    BufferArgument argument;
    size_t offset;
  };

  Placer(Launch& launch, const Capabilities& caps)
      : launch_(launch), alignment_(std::max<size_t>(caps.facts.base_alignment_bytes, kGuardBytes)) {}

  Place place(const Array& array, const Bytes& contents) {
    const Place found = array.placement == Placement::sub_buffer ? in_parent(array.type.element, contents.size())
                                                                 : in_own_buffer(array);
    Bytes& whole = launch_.buffers[found.argument.buffer].contents;
    whole.resize(found.offset);
    whole.insert(whole.end(), contents.begin(), contents.end());
    return found;
  }

 private:
  static constexpr size_t kNone = SIZE_MAX;

  Place in_own_buffer(const Array& array) {
    launch_.buffers.push_back({.type = {array.type.element},
                               .fence = array.placement == Placement::page_end ? Fence::page_end : Fence::both_ends});
    return {{launch_.buffers.size() - 1}, array.role == Role::output ? kGuardBytes : 0};
  }

  Place in_parent(Scalar element, size_t bytes) {
    if (parent_ == kNone) {
      parent_ = launch_.buffers.size();
      launch_.buffers.push_back({.type = {element}});
    }
    const size_t origin = round_up(launch_.buffers[parent_].contents.size() + kGuardBytes, alignment_);
    return {{parent_, Region{origin, bytes}}, origin};
  }

  Launch& launch_;
  size_t alignment_;
  size_t parent_ = kNone;
};

Bytes choice_table(Memory& memory, const Window& window) {
  const std::vector<Choice>& choices = memory.row().choices;
  Bytes table(window.items * choices.size() * sizeof(uint32_t));
  for (size_t index = 0; index < window.items * choices.size(); ++index) {
    const WorkItem item(window.position(index / choices.size()), memory);
    store_lane(table, Scalar::u32, index, choices[index % choices.size()].value(item));
  }
  return table;
}

Provenance provenance_with_choices(Memory& memory, const Window& window, size_t array, size_t lane) {
  Provenance provenance = memory.provenance(array, lane);
  const WorkItem item(window.position(memory.writer(array, lane)), memory);
  for (const Choice& choice : memory.row().choices) {
    provenance.inputs.push_back({std::string(choice.name), Scalar::u32, choice.value(item)});
  }
  return provenance;
}

}  // namespace

Position Window::position(size_t i) const {
  const size_t lid = i % group_size;
  return {i, lid, std::min(group_size, items - (i - lid)), items, first + i, (first + i) / group_size};
}

void Footprint::add(const Row& row, const Arrays& arrays) {
  buffer_bytes += row.choices.size() * sizeof(uint32_t);
  for (const Array& array : arrays) {
    buffer_bytes += has_buffer(array) ? array.bytes() : 0;
    constant_bytes += array.space == Space::constant ? array.bytes() : 0;
    local_argument_bytes += has_local_argument(array) ? array.bytes() : 0;
    local_declared_bytes += array.space == Space::local_declared ? array.bytes() : 0;
  }
}

bool has_choice_buffer(const Row& row) {
  return std::ranges::any_of(row.choices, [](const Choice& choice) { return choice.text.empty(); });
}

Slot::Slot(const Row& row, const Subject& subject, size_t member, const KernelRequest& request)
    : row_(row),
      subject_(subject),
      member_(member),
      arrays_(row.arrays(subject)),
      body_(trimmed(expand(row.source(subject),
                           {{"T", subject.type.name()}, {"SPACE", std::string(qualifier_of(subject.space))}}))) {
  for (const Array& array : arrays_) {
    const Scalar element = array.type.element;
    const Values values =
        request.options.is_brief && array.values == Values::all_halves ? Values::near_halves : array.values;
    std::vector<uint64_t>& pool =
        pools_.emplace_back(value_pool(values, element, Random(request.seed, row.test, element)));
    if (request.options.is_brief && values == Values::near_halves) {
      std::erase_if(pool, [&](uint64_t bits) {
        const double value = floating_value(bits, element);
        return std::isnan(value) || may_flush_beside_half(value, element, float_rules(request.caps, Scalar::f32));
      });
    }
  }
}

Bytes Slot::contents(size_t array, const Window& window) const {
  const Array& described = arrays_[array];
  const std::vector<uint64_t>& pool = pools_[array];
  Bytes bytes(window.items * described.bytes());
  // The padding of a 3-vector uses up no value of the pool, so that a sweep misses none.
  const size_t stored = described.type.stored_lanes();
  const size_t first_lane = window.first * described.lanes();
  for (size_t lane = 0; lane < window.items * described.lanes(); ++lane) {
    const size_t overall = first_lane + lane;
    const size_t turn = overall / stored * described.type.width + overall % stored;
    const bool is_padding = overall % stored == static_cast<size_t>(described.type.width);
    store_lane(bytes, described.type.element, lane,
               pool[(turn + (is_padding ? array + 3 : array) * kPoolDistance) % pool.size()]);
  }
  return bytes;
}

std::string Slot::shown_source() const {
  std::string text;
  for (const Array& array : arrays_) {
    text += array.record ? formatted("{}* {};\n", array.record->definition, array.name) : "";
  }
  return text + (row_.after_barrier.empty() ? body_ : formatted("{}\n{}\n{}", body_, kBarrier, row_.after_barrier));
}

void Slot::add_to(Launch& launch, const Window& window, const Capabilities& caps) const {
  std::vector<Bytes> initial;
  for (size_t array = 0; array < arrays_.size(); ++array) {
    initial.push_back(contents(array, window));
  }
  const auto memory = std::make_shared<Memory>(row_, arrays_, std::move(initial), caps);
  for (size_t i = 0; i < window.items; ++i) {
    WorkItem item(window.position(i), *memory);
    row_.reference(subject_, item);
  }
  Placer placer(launch, caps);
  Placer::Place place{};
  for (size_t index = 0; index < arrays_.size(); ++index) {
    const Array& array = arrays_[index];
    if (has_buffer(array)) {
      place = array.role == Role::alias ? place : placer.place(array, memory->initial(index));
      launch.arguments.emplace_back(place.argument);
    }
    if (has_local_argument(array)) {
      launch.arguments.emplace_back(LocalArgument{window.group_size * array.bytes()});
    }
    if (array.role == Role::output) {
      Expectation expectation = memory->expectation(index);
      expectation.member = member_;
      expectation.buffer = place.argument.buffer;
      expectation.offset = place.offset;
      expectation.expression = shown_source();
      expectation.provenance = [=](size_t lane, int) { return provenance_with_choices(*memory, window, index, lane); };
      expect(launch, std::move(expectation));
    }
  }
  if (has_choice_buffer(row_)) {
    add_buffer(launch, {choice_table(*memory, window), {Scalar::u32}});
  }
}

}  // namespace gauntlet::memory
