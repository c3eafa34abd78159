// Two values that live across a barrier. Compilers pack such pairs into vectors, and CPU drivers then have to keep
// those for each work-item. flow_live/float/add.sub.scaled is x = x + w * y beside y = x - w * y, before it and after
// it.
#include "base/text.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kLiveRule{"synchronization-functions", "A barrier leaves each work-item's private values as they are."};

void write_pair(Writer& w, Type type, std::string_view first, std::string_view second, bool is_scaled) {
  const Node x = w.declare(w.input(type));
  const Node y = w.declare(w.input(type));
  const Node scale = w.declare(w.input(type));
  const auto step = [&] {
    const Node old = w.declare(x);
    const Node other = is_scaled ? w.op("mul", {scale, y}) : y;
    w.assign(x, w.op(first, {other, old}));
    w.assign(y, w.op(second, {old, other}));
  };
  step();
  w.add(statement(Kind::barrier, {}, kLocalFence));
  step();
  w.store(x);
  w.store(y);
}

}  // namespace

Recipes live_recipes(std::span<const Type> types) {
  Recipes recipes;
  for (const Type type : types) {
    const std::array<std::string_view, 3> tests{"add", "sub", is_floating(type.element) ? "fmax" : "max"};
    for (const std::string_view first : tests) {
      for (const std::string_view second : tests) {
        for (const bool is_scaled : {false, true}) {
          recipes.push_back({sampled_case("flow_live", kLiveRule, type,
                                          formatted("{}.{}{}", first, second, is_scaled ? ".scaled" : ""),
                                          type == types.front() ? 1 : 3),
                             [=](Writer& w) { write_pair(w, type, first, second, is_scaled); }});
        }
      }
    }
  }
  return recipes;
}

}  // namespace gauntlet::language
