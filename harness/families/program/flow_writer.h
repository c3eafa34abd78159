#pragma once

#include "families/program/constructs.h"
#include "families/program/outline.h"
#include "families/program/writer.h"

namespace gauntlet::program {

// Something that the work-items of a group do together, and whose result goes into their traces.
struct Meeting {
  enum class Way : uint8_t { local_barrier, global_barrier, async_copy, collective, sub_group_barrier };

  std::string_view name;
  Way way;
  Features features;
  Release since{0, 5};
};

std::span<const Meeting> meetings();

// Writes control flow. Each work-item keeps a trace: a uint that changes with every step that it takes.
class FlowWriter {
 public:
  // What a random program does in its own way.
  struct Habits {
    std::function<std::optional<Node>()> divergent_value = [] { return std::nullopt; };  // A uint below 4.
    std::function<const Hint&()> loop_hint = []() -> const Hint& { return kNoHint; };
    Qualify qualify = [](Access&, bool) {};
    bool is_uniform_by_sub_group = false;
  };

  FlowWriter(Writer& writer, Habits habits) : writer_(writer), habits_(std::move(habits)) {}

  const Surroundings& surroundings() const { return frame_.surroundings; }
  // That of the innermost loop.
  const std::optional<Node>& counter() const { return frame_.counter; }

  void step();
  void store_trace();
  void meet(const Meeting& meeting);
  void write(const Construct& construct, const Write& body);

  // Statements that `goto` may leave, as all of a function's but the last are.
  void with_exit(const Write& body);
  // Gives the call of a function of these statements. If it returns a value, that is of the variable that `start`
  // declares.
  Node function_of(const Hint& hint, const std::function<std::optional<Node>()>& start, const Write& body);

 private:
  // What holds at the place that is being written.
  struct Frame {
    Surroundings surroundings;
    std::optional<Node> counter;
    std::optional<Node> result;
    size_t exit_label = 0;
  };

  const Node& trace();
  Node control(Spread spread);
  Node condition(const Construct& construct);
  Node trips(Spread spread);
  void mix_in(Node value);
  void exchange(Space space);
  void copy_together();
  void write_loop(const Construct& construct, const Write& body);
  void write_switch(const Construct& construct, const Write& body);
  Node leaf(const Construct& construct);
  Node return_statement() const;

  Writer& writer_;
  Habits habits_;
  Frame frame_;
  size_t steps_ = 0;
  size_t uniform_controls_ = 0;
  std::map<std::string_view, Node> kept_;  // Variables that are made when they are first needed.
};

}  // namespace gauntlet::program
