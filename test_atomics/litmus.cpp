// The anchors are of the API specification, which has the memory model.
#include "test_atomics/area.h"
#include "test_atomics/rows.h"

namespace gauntlet::atomics {
namespace {

constexpr std::string_view kRules = "memory-ordering-rules";

Action load(Location location) { return {Action::Kind::load, location}; }
Action store(Location location, uint8_t value) { return {Action::Kind::store, location, value}; }
Action plain_load(Location location) { return {Action::Kind::plain_load, location}; }
Action plain_store(Location location, uint8_t value) { return {Action::Kind::plain_store, location, value}; }

}  // namespace

std::vector<Litmus> litmus_tests() {
  return {
      {.name = "litmus_message_passing",
       .rule = {kRules, "A work-item that acquires a released flag sees what was stored before the release."},
       .threads = {{store(x, 1), store(y, 1)}, {load(y), load(x)}},
       .forbidden = {1, 0}},
      {.name = "litmus_plain_message",
       .rule = {kRules, "A work-item that acquires a released flag sees plain stores from before the release too."},
       .threads = {{plain_store(x, 1), store(y, 1)}, {load(y), plain_load(x)}},
       .forbidden = {1, 0}},
      {.name = "litmus_load_buffering",
       .rule = {kRules, "A load does not see a store that happens after it."},
       .threads = {{load(x), store(y, 1)}, {load(y), store(x, 1)}},
       .forbidden = {1, 1}},
      {.name = "litmus_store_buffering",
       .rule = {kRules,
                "Sequentially consistent operations have one order, so one of the loads comes after both stores."},
       .threads = {{store(x, 1), load(y)}, {store(y, 1), load(x)}},
       .needs = Strength::sequential,
       .forbidden = {0, 0}},
      {.name = "litmus_store",
       .rule = {kRules, "A store that happens before another is earlier in their object's modification order."},
       .threads = {{store(x, 2), store(y, 1)}, {load(y), store(x, 1)}},
       .finals = {x},
       .forbidden = {1, 2}},
      {.name = "litmus_read",
       .rule = {kRules, "The order of sequentially consistent operations agrees with each modification order."},
       .threads = {{store(x, 1), store(y, 1)}, {store(y, 2), load(x)}},
       .finals = {y},
       .needs = Strength::sequential,
       .forbidden = {0, 2}},
      {.name = "litmus_two_writes",
       .rule = {kRules, "Sequentially consistent stores have one order, so the first of all is overwritten."},
       .threads = {{store(x, 2), store(y, 1)}, {store(y, 2), store(x, 1)}},
       .finals = {x, y},
       .needs = Strength::sequential,
       .forbidden = {2, 2}},
      {.name = "litmus_write_to_read",
       .rule = {kRules, "What a work-item has seen before a release is seen by one that acquires it."},
       .threads = {{store(x, 1)}, {load(x), store(y, 1)}, {load(y), load(x)}},
       .forbidden = {1, 1, 0}},
      {.name = "litmus_relay",
       .rule = {kRules, "Happens-before is transitive."},
       .threads = {{store(x, 1), store(y, 1)}, {load(y), store(z, 1)}, {load(z), load(x)}},
       .forbidden = {1, 1, 0}},
      // The fences of C11 are too weak for it.
      {.name = "litmus_independent_reads",
       .rule = {kRules, "All work-items see sequentially consistent stores in the same order."},
       .threads = {{store(x, 1)}, {load(x), load(y)}, {store(y, 1)}, {load(y), load(x)}},
       .needs = Strength::sequential,
       .has_sequential_fences = false,
       .forbidden = {1, 0, 1, 0}},
      {.name = "litmus_coherent_reads",
       .rule = {kRules, "A load does not see an older value of its object than an earlier load did."},
       .threads = {{store(x, 1), store(x, 2)}, {load(x), load(x)}},
       .needs = Strength::coherence,
       .forbidden = {2, 1}},
      {.name = "litmus_coherent_write_read",
       .rule = {kRules, "A load does not see an older value of its object than an earlier store left."},
       .threads = {{store(x, 1), load(x)}, {store(x, 2)}},
       .finals = {x},
       .needs = Strength::coherence,
       .forbidden = {2, 1}},
      {.name = "litmus_coherent_read_write",
       .rule = {kRules, "A store is later in its object's modification order than what an earlier load saw."},
       .threads = {{load(x), store(x, 1)}, {store(x, 2)}},
       .finals = {x},
       .needs = Strength::coherence,
       .forbidden = {2, 2}},
      {.name = "litmus_coherent_writes",
       .rule = {kRules, "A work-item's stores to an object are in its modification order as in the program."},
       .threads = {{store(x, 1), store(x, 2)}, {store(x, 3)}},
       .finals = {x},
       .needs = Strength::coherence,
       .forbidden = {1}},
  };
}

}  // namespace gauntlet::atomics
