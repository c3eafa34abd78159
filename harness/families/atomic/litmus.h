#pragma once

#include <vector>

#include "families/atomic/row.h"
#include "model/sighting.h"

// Litmus tests: a few work-items make a few accesses each, and the memory model rules out one way for that to end.
namespace gauntlet::atomic {

enum Location : uint8_t { x, y, z };  // Each starts as 0.

struct Action {
  enum class Kind : uint8_t {
    load,
    store,
    plain_load,  // Not atomic. It is made only if the load before it gave something other than 0.
    plain_store,
  };

  Kind kind;
  Location location;
  uint8_t value = 0;

  bool is_load() const { return kind == Kind::load || kind == Kind::plain_load; }
  bool is_plain() const { return kind == Kind::plain_load || kind == Kind::plain_store; }
};

using Thread = std::vector<Action>;

// What it takes for a test to end only as an interleaving of its threads can.
enum class Strength : uint8_t { coherence, acquire_release, sequential };

struct Litmus {
  std::string_view name;
  Release since = kFirstRelease;
  Rule rule;
  std::vector<Thread> threads;
  std::vector<Location> finals;  // Those whose last value is part of the outcome.
  Strength needs = Strength::acquire_release;
  bool has_sequential_fences = true;  // Fences can take the place of sequentially consistent accesses.
  // The loads in the order of their threads, and then the finals. It is worked out from the specification, and a
  // self-test compares it with the interleavings.
  std::vector<uint8_t> forbidden;

  size_t locations() const;
  size_t loads() const;
  bool has_plain_access() const;
};

struct Outcome {
  std::vector<uint8_t> values;  // As in Litmus::forbidden.
  Sighting::Kind kind;
};

// Each way to end in which every value is one that its location can hold. Those that no interleaving gives are
// `forbidden`, or `reordered` if the accesses are too weak for the test.
std::vector<Outcome> outcomes_of(const Litmus& test, bool is_ordered);

// Such as "r0=1 r1=0 x=2".
std::string outcome_text(const Litmus& test, std::span<const uint8_t> values);

}  // namespace gauntlet::atomic
