#pragma once

#include <concepts>
#include <functional>
#include <tuple>

#include "families/expr/lane.h"
#include "kit/tuples.h"

namespace gauntlet {

// What all lanes of a block have in common.
struct BlockTypes {
  Type type;
  Type result;
  // If `checks_range`, an exact result outside these is marked.
  bool checks_range;
  Wide lowest;
  Wide highest;
};

// A row's reference or domain. One that takes `const auto&` is also compiled as loops over narrow numbers, which
// vectorise. It must then use neither the lane's index nor the whole item.
template <typename Value>
class LaneFunction {
 public:
  LaneFunction() = default;

  template <typename Function>
  LaneFunction(Function function) : plain_(function) {
    if constexpr (std::invocable<Function, LaneOf<int32_t>>) {
      loops_ = {loop_of<int32_t>(function), loop_of<int64_t>(function)};
    }
  }

  explicit operator bool() const { return plain_ != nullptr; }
  Value operator()(const Lane& lane) const { return plain_(lane); }

  bool has_loops() const { return std::get<0>(loops_) != nullptr; }
  // A reference sets the results. Both mark the lanes that are outside the domain.
  template <typename Number>
  void operator()(Tuples<Number>& tuples, const BlockTypes& types) const {
    std::get<Loop<Number>>(loops_)(tuples, types);
  }

 private:
  template <typename Number>
  using Loop = std::function<void(Tuples<Number>&, BlockTypes)>;

  template <typename Number, typename Function>
  static void run_loop(const Function function, Tuples<Number>& tuples, const BlockTypes types) {
    static constexpr Item kNoItem{};
    const auto& [a, b, c, d] = tuples.operands;
    const auto [key_a, key_b, key_c, key_d] = tuples.keys;
    for (size_t at = 0; at < kBlockLanes; ++at) {
      const auto value = function(LaneOf<Number>{a[at] ^ key_a, b[at] ^ key_b, c[at] ^ key_c, d[at] ^ key_d, 0,
                                                 types.type, types.result, kNoItem});
      if constexpr (std::same_as<Value, Domain>) {
        tuples.is_outside[at] = value != Domain::defined;
      } else {
        using Exact = decltype(value + Number{});
        tuples.results[at] = static_cast<Number>(value);
        if (types.checks_range) {
          const bool is_below = value < closest<Exact>(types.lowest);
          const bool is_above = value > closest<Exact>(types.highest);
          tuples.is_outside[at] = is_below | is_above;  // With no branch, which would keep the loop scalar.
        }
      }
    }
  }

  template <typename Number, typename Function>
  static Loop<Number> loop_of(Function function) {
    return [=](Tuples<Number>& tuples, BlockTypes types) { vectorised([&] { run_loop(function, tuples, types); }); };
  }

  std::function<Value(const Lane&)> plain_;
  std::tuple<Loop<int32_t>, Loop<int64_t>> loops_;
};

}  // namespace gauntlet
