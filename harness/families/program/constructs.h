#pragma once

#include <span>
#include <string_view>

#include "model/release.h"

namespace gauntlet::program {

// Those before `call` have a body, and those from `for_loop` to `goto_loop` repeat it.
enum class Flow : uint8_t {
  branch,
  both_arms,  // An if and an else, each with a copy of the body.
  for_loop,
  while_loop,
  do_loop,
  forever,  // With a break in the middle.
  goto_loop,
  full_switch,  // A case for every value, and no default.
  falling_switch,
  call,
  call_noinline,
  // These stand under an `if` of their own.
  break_out,
  go_on,
  return_now,
  goto_end,  // Of the function.
  hang,
  print,
};

// Which work-items a condition holds for, or how many trips they make.
enum class Spread : uint8_t {
  literal,
  uniform,    // It differs only between groups.
  divergent,  // A loop makes at least two trips.
  all,        // The compiler cannot know.
  trip,       // The first trips of the loop around it. A jump is taken on a later one.
  dead,       // The literal 0.
  never,
  never_uniform,
};

// One piece of control flow.
struct Construct {
  std::string_view name;
  Flow flow;
  Spread spread;
  bool is_core = false;  // The others are rarer spellings, and are combined less.
  bool is_in_triples = is_core;
  Release since{0, 5};

  bool has_body() const { return flow <= Flow::call_noinline; }
  bool is_loop() const { return flow >= Flow::for_loop && flow <= Flow::goto_loop; }
  bool is_call() const { return flow == Flow::call || flow == Flow::call_noinline; }
  bool takes_continue() const { return is_loop() && flow != Flow::goto_loop; }
  bool takes_break() const { return takes_continue() || flow == Flow::full_switch || flow == Flow::falling_switch; }
  bool is_never_entered() const { return spread >= Spread::dead; }
};

std::span<const Construct> constructs();

// What the constructs around a statement make possible.
struct Surroundings {
  bool can_break = false;
  bool can_continue = false;
  bool has_trips = false;

  bool allows(const Construct& construct) const;
  Surroundings inside(const Construct& construct) const;
};

}  // namespace gauntlet::program
