#include "families/program/constructs.h"

#include <array>

namespace gauntlet::program {

std::span<const Construct> constructs() {
  using enum Spread;
  constexpr bool kCore = true;
  constexpr bool kInTriples = true;
  static constexpr auto kConstructs = std::to_array<Construct>({
      {"if_uniform", Flow::branch, uniform, kCore},
      {"if_divergent", Flow::branch, divergent, kCore},
      {"if_all", Flow::branch, all, kCore},
      {"if_trip", Flow::branch, trip, kCore},
      {"if_literal", Flow::branch, literal},
      {"if_dead", Flow::branch, dead},
      {"if_never", Flow::branch, never},
      {"if_never_uniform", Flow::branch, never_uniform},
      {"else_uniform", Flow::both_arms, uniform, kCore},
      {"else_divergent", Flow::both_arms, divergent},
      {"else_trip", Flow::both_arms, trip},
      {"for_literal", Flow::for_loop, literal, kCore},
      {"for_uniform", Flow::for_loop, uniform, kCore},
      {"for_divergent", Flow::for_loop, divergent, kCore},
      {"for_never", Flow::for_loop, never, !kCore, kInTriples},
      {"while_uniform", Flow::while_loop, uniform},
      {"while_divergent", Flow::while_loop, divergent},
      {"do_uniform", Flow::do_loop, uniform, kCore},
      {"do_divergent", Flow::do_loop, divergent},
      {"forever_uniform", Flow::forever, uniform},
      {"forever_divergent", Flow::forever, divergent},
      {"again_uniform", Flow::goto_loop, uniform},
      {"again_divergent", Flow::goto_loop, divergent},
      {"switch_uniform", Flow::full_switch, uniform, kCore},
      {"switch_divergent", Flow::full_switch, divergent, kCore},
      {"fall_uniform", Flow::falling_switch, uniform},
      {"fall_divergent", Flow::falling_switch, divergent},
      {"call", Flow::call, literal, kCore},
      {"call_noinline", Flow::call_noinline, literal, !kCore, kInTriples},
      {"break_uniform", Flow::break_out, uniform, kCore},
      {"break_divergent", Flow::break_out, divergent, kCore},
      {"break_trip", Flow::break_out, trip, kCore},
      {"break_never", Flow::break_out, never, kCore},
      {"break_never_uniform", Flow::break_out, never_uniform},
      {"continue_uniform", Flow::go_on, uniform, kCore},
      {"continue_divergent", Flow::go_on, divergent, kCore},
      {"continue_trip", Flow::go_on, trip, kCore},
      {"continue_never", Flow::go_on, never},
      {"return_uniform", Flow::return_now, uniform, kCore},
      {"return_divergent", Flow::return_now, divergent, kCore},
      {"return_trip", Flow::return_now, trip},
      {"return_never", Flow::return_now, never, kCore},
      {"return_never_uniform", Flow::return_now, never_uniform},
      {"goto_uniform", Flow::goto_end, uniform, kCore},
      {"goto_divergent", Flow::goto_end, divergent, kCore},
      {"goto_trip", Flow::goto_end, trip},
      {"goto_never", Flow::goto_end, never},
      {"hang_never", Flow::hang, never, kCore},
      {"hang_never_uniform", Flow::hang, never_uniform},
      {"printf_never", Flow::print, never, kCore},
      {"printf_never_uniform", Flow::print, never_uniform},
  });
  return kConstructs;
}

bool Surroundings::allows(const Construct& construct) const {
  return (can_break || construct.flow != Flow::break_out) && (can_continue || construct.flow != Flow::go_on) &&
         (has_trips || construct.spread != Spread::trip);
}

Surroundings Surroundings::inside(const Construct& construct) const {
  return {!construct.is_call() && (can_break || construct.takes_break()),
          !construct.is_call() && (can_continue || construct.takes_continue()), has_trips || construct.is_loop()};
}

}  // namespace gauntlet::program
