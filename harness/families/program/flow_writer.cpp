#include "families/program/flow_writer.h"

#include <utility>

namespace gauntlet::program {
namespace {

// Every control is a uint below this.
constexpr uint32_t kControls = 4;

const Node& made_once(std::map<std::string_view, Node>& kept, std::string_view name, const auto& make) {
  if (!kept.contains(name)) {
    kept.emplace(name, make());
  }
  return kept.at(name);
}

// Over sixteen groups, any two of three controls take all pairs of values.
uint32_t uniform_control(size_t control, size_t group) {
  const std::array values{group, group / kControls, group + group / kControls};
  return (values[control % values.size()] + control / values.size() + 1) % kControls;
}

}  // namespace

std::span<const Meeting> meetings() {
  using enum Meeting::Way;
  static constexpr auto kMeetings = std::to_array<Meeting>({
      {"barrier", local_barrier},
      {"global_barrier", global_barrier},
      {"async_work_group_copy", async_copy},
      {"work_group_reduce_add", collective, {Feature::work_group_collectives}},
      {"work_group_scan_inclusive_add", collective, {Feature::work_group_collectives}},
      {"work_group_broadcast", collective, {Feature::work_group_collectives}},
      {"sub_group_reduce_add", collective, {Feature::sub_groups}},
      {"sub_group_scan_exclusive_add", collective, {Feature::sub_groups}},
      {"sub_group_broadcast", collective, {Feature::sub_groups}},
      {"sub_group_barrier", sub_group_barrier, {Feature::sub_groups}},
  });
  return kMeetings;
}

const Node& FlowWriter::trace() {
  return made_once(kept_, "trace", [&] { return writer_.declare_first(writer_.input(kUint), "trace"); });
}

// Each loses nothing of the trace. They differ, so that a compiler cannot make a table of the arms of a switch.
void FlowWriter::step() {
  const Node& old = trace();
  const Wide mark = ++steps_;
  const Writer& w = writer_;
  switch (steps_ % 3) {
    case 0:
      return writer_.assign(old, w.op("mul", w.op("xor", old, mark), 5));
    case 1:
      return writer_.assign(old, w.op("add", w.op("mul", old, 3), mark));
    default:
      return writer_.assign(old, w.op("sub", w.op("xor", {old, w.op("shr", old, 7)}), mark));
  }
}

void FlowWriter::store_trace() {
  const Node& output = made_once(kept_, "output", [&] { return add_output(writer_.tree(), kUint); });
  writer_.assign(output, trace());
}

void FlowWriter::mix_in(Node value) {
  writer_.assign(trace(), writer_.op("add", {writer_.op("mul", trace(), 2), std::move(value)}));
}

// The two halves of the array take turns, so one barrier is enough.
void FlowWriter::exchange(Space space) {
  Writer& w = writer_;
  const size_t size = volume(w.tree().range.local);
  const Node& half = made_once(kept_, name_of(space), [&] { return w.declare_first(uint_literal(0), "turn"); });
  const Node& slots = made_once(kept_, space == Space::local ? "tile" : "scratch", [&] {
    return space == Space::local ? w.local_array(array_of(kUint, 2 * size))
                                 : add_buffer(w.tree(), kUint, {space}, Variable::Owner::group, 2 * size);
  });
  const Node start = space == Space::local ? half : w.op("add", {w.op("mul", query(kGroup), 2 * size), half});
  w.assign(element(slots, w.op("add", {start, query(kRank)})), trace());
  w.add(statement(Kind::barrier, {}, space == Space::local ? kLocalFence : kGlobalFence));
  const Node opposite = w.op("sub", {w.op("sub", query(kGroupSize), 1), query(kRank)});
  mix_in(w.op("mul", element(slots, w.op("add", {start, opposite})), 3));
  w.assign(half, w.op("xor", half, size));
}

void FlowWriter::copy_together() {
  Writer& w = writer_;
  const size_t size = volume(w.tree().range.local);
  const Node& start = made_once(kept_, "start", [&] { return w.declare_first(uint_literal(0), "turn"); });
  const Node& tile = made_once(kept_, "copy", [&] { return w.local_array(array_of(kUint, size)); });
  const Node& source = made_once(kept_, "source", [&] {
    return add_buffer(w.tree(), kUint, kReadOnlyGlobal, Variable::Owner::nobody, size + kControls);
  });
  w.add(statement(Kind::barrier, {}, kLocalFence));
  w.add(statement(Kind::async_copy, {w.address(part(tile, 0)), w.address(element(source, start)), query(kGroupSize)}));
  mix_in(w.op("add", {element(tile, query(kRank)), trace()}));
  w.assign(start, w.op("and", w.op("add", start, 1), kControls - 1));
}

void FlowWriter::meet(const Meeting& meeting) {
  switch (meeting.way) {
    case Meeting::Way::local_barrier:
      return exchange(Space::local);
    case Meeting::Way::global_barrier:
      return exchange(Space::global);
    case Meeting::Way::async_copy:
      return copy_together();
    case Meeting::Way::sub_group_barrier:
      return writer_.add(statement(Kind::sub_group_barrier, {}, kLocalFence));
    case Meeting::Way::collective:
      const Node result = writer_.declare(
          {.kind = Kind::collective, .type = kUint, .children = {trace()}, .function = &group_function(meeting.name)});
      return mix_in(writer_.op("add", {result, trace()}));
  }
}

Node FlowWriter::control(Spread spread) {
  Writer& w = writer_;
  if (spread == Spread::uniform || spread == Spread::never_uniform) {
    const size_t number = uniform_controls_++;
    const Node value = w.table(Variable::Owner::group, [&](size_t group) { return uniform_control(number, group); });
    return w.declare_first(
        habits_.is_uniform_by_sub_group
            ? w.op("xor", {value, w.op("and", query(work_item_function("get_sub_group_id")), kControls - 1)})
            : value,
        "same");
  }
  if (std::optional<Node> value = spread == Spread::divergent ? habits_.divergent_value() : std::nullopt) {
    return std::move(*value);
  }
  return w.declare_first(w.table(Variable::Owner::item, [&](size_t) { return w.random().below(kControls); }), "own");
}

Node FlowWriter::condition(const Construct& construct) {
  switch (construct.spread) {
    case Spread::literal:
    case Spread::dead:
      return literal(kInt, construct.spread == Spread::literal ? 1 : 0);
    case Spread::trip:
      return writer_.op(construct.has_body() ? "lt" : "eq", frame_.counter.value(), 2);
    case Spread::all:
      return writer_.op("lt", control(construct.spread), kControls);
    case Spread::never:
    case Spread::never_uniform:
      return writer_.op("ge", control(construct.spread), kControls);
    default:
      return writer_.op(construct.has_body() ? "ne" : "eq", control(construct.spread), 2);
  }
}

Node FlowWriter::trips(Spread spread) {
  switch (spread) {
    case Spread::literal:
      return uint_literal(3);
    case Spread::divergent:
      return writer_.op("add", control(spread), 2);
    case Spread::never:
      return writer_.op("div", control(spread), kControls);
    default:
      return control(spread);
  }
}

// Only `for` counts at the end of a trip. The others count first, so that `continue` cannot skip it.
void FlowWriter::write_loop(const Construct& construct, const Write& body) {
  Writer& w = writer_;
  const Node bound = trips(construct.spread);
  if (construct.flow == Flow::for_loop) {
    return w.count_to(
        bound,
        [&](const Node& counter) {
          frame_.counter = counter;
          body();
        },
        habits_.loop_hint());
  }
  const Node counter = frame_.counter.emplace(w.declare(kUint, uint_literal(0), {}, "t"));
  const Node goes_on = w.op("lt", {counter, bound});
  const size_t label = construct.flow == Flow::goto_loop ? w.new_label() : 0;
  Node repeated = w.collect([&] {
    w.assign(counter, w.op("add", counter, 1));
    if (construct.flow == Flow::forever) {
      step();
      w.branch(w.op("gt", {counter, bound}), [&] { w.add(statement(Kind::break_out)); });
    }
    body();
    if (label != 0) {
      w.branch(goes_on, [&] { w.add(statement(Kind::goto_start, {}, label)); });
    }
  });
  repeated.index = label;
  w.add(label != 0 ? repeated
                   : statement(construct.flow == Flow::do_loop ? Kind::do_loop : Kind::while_loop,
                               {construct.flow == Flow::forever ? literal(kInt, 1) : goes_on, repeated}));
}

void FlowWriter::write_switch(const Construct& construct, const Write& body) {
  Writer& w = writer_;
  const bool falls = construct.flow == Flow::falling_switch;
  const Node value = control(construct.spread);
  Node choice = statement(Kind::choice,
                          {w.op("and", frame_.counter ? w.op("add", {value, *frame_.counter}) : value, kControls - 1)});
  for (uint32_t label = 0; label < kControls; ++label) {
    Node& arm = choice.children.emplace_back(statement(Kind::arm, {w.collect([&] {
                                                         label == 1 ? body() : step();
                                                         if (!falls || label == 2) {
                                                           w.add(statement(Kind::break_out));
                                                         }
                                                       })}));
    arm.values.assign(falls && label == 2 ? 0 : 1, label);
  }
  w.add(std::move(choice));
}

Node FlowWriter::return_statement() const {
  return statement(Kind::return_now, frame_.result ? Nodes{*frame_.result} : Nodes{});
}

Node FlowWriter::leaf(const Construct& construct) {
  switch (construct.flow) {
    case Flow::break_out:
      return statement(Kind::break_out);
    case Flow::go_on:
      return statement(Kind::go_on);
    case Flow::return_now:
      return return_statement();
    case Flow::goto_end:
      return statement(Kind::goto_end, {}, frame_.exit_label);
    case Flow::hang:
      return statement(Kind::while_loop, {literal(kInt, 1), block({})});
    default:
      return statement(Kind::print, {trace()});
  }
}

void FlowWriter::write(const Construct& construct, const Write& body) {
  const Frame outer = frame_;
  frame_.surroundings = outer.surroundings.inside(construct);
  if (construct.is_loop()) {
    write_loop(construct, body);
  } else if (construct.takes_break()) {
    write_switch(construct, body);
  } else if (construct.is_call()) {
    writer_.add(function_of(
        construct.flow == Flow::call ? kNoHint : kNoInline, [] { return std::nullopt; }, body));
  } else if (construct.has_body()) {
    writer_.branch(
        condition(construct), body, construct.flow == Flow::both_arms ? body : [] {});
  } else {
    writer_.branch(condition(construct), [&] { writer_.add(leaf(construct)); });
  }
  frame_ = outer;
}

void FlowWriter::with_exit(const Write& body) {
  const size_t label = writer_.new_label();
  const size_t outer = std::exchange(frame_.exit_label, label);
  Node inner = writer_.collect(body);
  frame_.exit_label = outer;
  if (count_nodes(inner, [&](const Node& node) { return node.kind == Kind::goto_end && node.index == label; }) != 0) {
    inner.index = label;
    writer_.add(std::move(inner));
  } else {
    std::ranges::for_each(inner.children, [&](Node& one) { writer_.add(std::move(one)); });
  }
}

Node FlowWriter::function_of(const Hint& hint, const std::function<std::optional<Node>()>& start, const Write& body) {
  const Frame outer = frame_;
  frame_.surroundings.can_break = frame_.surroundings.can_continue = false;
  Function function{.body = writer_.collect([&] {
                      frame_.result = start();
                      body();
                      if (frame_.result) {
                        writer_.add(return_statement());
                      }
                    }),
                    .hint = &hint};
  function.result = frame_.result ? frame_.result->type : DataType();
  frame_ = outer;
  return outlined(writer_.tree(), std::move(function), habits_.qualify);
}

}  // namespace gauntlet::program
