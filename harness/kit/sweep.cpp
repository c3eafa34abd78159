#include "kit/sweep.h"

#include <bit>
#include <memory>

#include <numeric>
#include "base/random.h"
#include "base/template.h"
#include "base/text.h"
#include "kit/kernel_builder.h"
#include "kit/shapes.h"
#include "kit/sweep_operands.h"

namespace gauntlet {

namespace {

// Each launch has a latency to pay for, and so has waking our threads. But on a CPU its arrays should stay in the
// cache.
constexpr size_t kArrayBytesOnCpu = size_t{4} << 20;
constexpr size_t kArrayBytesElsewhere = size_t{32} << 20;
constexpr size_t kBlocksPerTask = 64;
// Poison that differs from every expected value would have to be sent with each launch.
constexpr uint8_t kSteadyPoison = 0xa5;

KernelText sweep_source(const Sweep& sweep, const KernelRequest& request) {
  const Type result = is_floating(sweep.result.element) ? bits_type(sweep.result) : sweep.result;
  KernelText kernel{.name = request.name, .parameters = {output_parameter(result.name(), "out")}};
  std::string operands;
  char name = 'a';
  for (const Type type : sweep.operands) {
    const Type bits = bits_type(type);
    kernel.parameters.push_back(input_parameter(bits.name(), formatted("in_{}", name)));
    kernel.parameters.push_back(value_parameter(Type{bits.element}.name(), formatted("key_{}", name)));
    operands += formatted("  const {0} {1} = as_{0}(({2})(in_{1}[id] ^ key_{1}));\n", type.name(), name, bits.name());
    ++name;
  }
  kernel.body = expand(kernel_template("sweep.cl"),
                       {{"R", result.name()},
                        {"GUARD", std::to_string(guard_elements(result, fence_for(request.options)))},
                        {"OPERANDS", operands},
                        {"STATEMENTS", sweep.statements}});
  return kernel;
}

size_t items_in_launch(const Sweep& sweep, const Capabilities& caps, const EmitOptions& options) {
  size_t widest = sweep.result.bytes();
  for (const Type type : sweep.operands) {
    widest = std::max(widest, type.bytes());
  }
  const size_t bytes = std::min<uint64_t>({caps.facts.type == "cpu" ? kArrayBytesOnCpu : kArrayBytesElsewhere,
                                           caps.facts.max_allocation_bytes / 2, caps.facts.global_bytes / 32});
  return std::bit_floor(std::min({bytes / widest, std::bit_ceil(items_of(sweep)), options.most_in_launch}));
}

// Whether an array starts with the low bytes of each value.
template <typename Number>
bool holds_lanes(std::span<const uint8_t> array, Scalar scalar, std::span<const Number> values) {
  bool is_same = false;
  const auto compare_as = [&, start = array.first(values.size() * bytes_of(scalar)).data()]<typename Bits>(Bits bits) {
    Bits differences = 0;
    for (size_t lane = 0; lane < values.size(); ++lane) {
      std::memcpy(&bits, start + lane * sizeof bits, sizeof bits);
      differences |= bits ^ static_cast<Bits>(values[lane]);
    }
    is_same = differences == 0;
  };
  vectorised([&] { with_bits_type(scalar, compare_as); });
  return is_same;
}

// Another core or the device wrote these bytes. They can be on their way while the reference runs.
void prefetch(std::span<const uint8_t> bytes) {
  constexpr size_t kCacheLine = 64;
  for (size_t at = 0; at < bytes.size(); at += kCacheLine) {
    __builtin_prefetch(&bytes[at]);
  }
}

// One launch, run again and again. Where it can, it keeps its inputs on the device, and changes only the keys that the
// kernel xors them with.
template <typename Number>
class Stream {
 public:
  using Evaluate = std::function<void(Tuples<Number>&)>;

  Stream(const Sweep& sweep, const Evaluate& evaluate, const Range& range, const EmitOptions& options)
      : sweep_(sweep),
        evaluate_(evaluate),
        lanes_(range.items() * sweep.result.stored_lanes()),
        uses_keys_(is_linear(sweep) && !sweep.replaces_operands && !options.is_plain),
        launch_{.range = range} {
    add_output(launch_,
               {.type = sweep.result,
                .expected = Bytes(range.items() * sweep.result.bytes(), static_cast<uint8_t>(~kSteadyPoison)),
                .expression = sweep.expression,
                .provenance = [this](size_t item, int lane) { return provenance(item, lane); },
                .late_allowances = [this](size_t lane) { return judge(lane); }},
               fence_for(options));
    for (const Type type : sweep.operands) {
      add_buffer(launch_, {.contents = Bytes(range.items() * type.bytes()),
                           .type = type,
                           .reuse = uses_keys_ ? Reuse::unchanged : Reuse::rewritten});
      launch_.arguments.emplace_back(ValueArgument{Bytes(bytes_of(type.element)), bits_type({type.element})});
    }
    launch_.buffers[0].reuse = Reuse::unchanged;
    if (uses_keys_) {
      fill(0, lanes_, {.inputs = true});
      launch_.expectations[0].late_values = {
          [this](size_t first_byte, std::span<const uint8_t> actual, std::optional<UlpError>& worst) {
            return are_right(lane_at(first_byte), actual, worst);
          },
          [this](size_t first_byte, size_t end_byte) {
            fill(lane_at(first_byte), lane_at(end_byte), {.results = true});
          },
          [this](size_t lane) { return judgement_of(lane).gauge; }};
    }
  }

  const Launch& launch_from(uint64_t first_item, Launcher& launcher) {
    launch_.first_item = first_item;
    if (uses_keys_) {
      const std::array keys = keys_of<Number>(sweep_, first_lane());
      for (size_t operand = 0; operand < sweep_.operands.size(); ++operand) {
        store_lane(key(operand), sweep_.operands[operand].element, 0, keys[operand]);
      }
    } else {
      constexpr size_t kTaskLanes = kBlocksPerTask * kBlockLanes;
      const bool evaluates = launcher.checks() || sweep_.replaces_operands;
      launcher.threads().run(round_up(lanes_, kTaskLanes) / kTaskLanes, [&](size_t task, size_t /*thread*/) {
        fill(task * kTaskLanes, std::min(lanes_, (task + 1) * kTaskLanes), {.inputs = true, .results = evaluates});
      });
    }
    return launch_;
  }

 private:
  struct Arrays {
    bool inputs = false;
    bool results = false;
  };

  uint64_t first_lane() const { return launch_.first_item * sweep_.result.stored_lanes(); }
  size_t lane_at(size_t byte) const { return byte / bytes_of(sweep_.result.element); }
  Bytes& key(size_t operand) { return std::get<ValueArgument>(launch_.arguments[2 + 2 * operand]).value; }

  void fill(size_t begin, size_t end, Arrays wanted) {
    Tuples<Number> tuples{};
    for (size_t lane = begin; lane < end; lane += kBlockLanes) {
      const auto store = [&](Bytes& array, Type type, const Block<Number>& values) {
        const std::span<const Number> used = std::span(values).first(std::min(kBlockLanes, end - lane));
        vectorised([&] { store_lanes(array, type.element, lane, used); });
      };
      make_operands(sweep_, first_lane() + lane, tuples);
      if (wanted.results) {
        evaluate_(tuples);
        store(launch_.expectations[0].expected, sweep_.result, tuples.results);
      }
      for (size_t operand = 0; wanted.inputs && operand < sweep_.operands.size(); ++operand) {
        store(launch_.buffers[1 + operand].contents, sweep_.operands[operand], tuples.operands[operand]);
      }
    }
    if (wanted.results) {
      judge(begin + sampled(begin, end));
    }
  }

  // A launch is a power of two, so the number of a block's first lane has no bit in common with the places in the
  // block.
  bool are_right(size_t begin, std::span<const uint8_t> actual, std::optional<UlpError>& worst) {
    const Scalar element = sweep_.result.element;
    const size_t lane_bytes = bytes_of(element);
    const size_t count = lane_at(actual.size());
    Tuples<Number> tuples{};
    make_operands(sweep_, 0, tuples);
    tuples.keys = keys_of<Number>(sweep_, first_lane() + begin);
    for (size_t lane = 0; lane < count; lane += kBlockLanes) {
      const std::span<const uint8_t> block =
          actual.subspan(lane * lane_bytes, std::min(kBlockLanes, count - lane) * lane_bytes);
      if (!(sweep_.screen ? passes_screen(tuples, begin + lane, block, worst) : is_equal(tuples, block))) {
        return false;
      }
      steps_.advance(tuples.keys, first_lane() + begin + lane);
    }
    const size_t lane = sampled(begin, begin + count);
    if (sweep_.screen) {
      return is_accepted(begin + lane, load_lane(actual, element, lane), worst);
    }
    judge(begin + lane, load_lane(actual, element, lane));
    return true;
  }

  bool is_equal(Tuples<Number>& tuples, std::span<const uint8_t> block) const {
    prefetch(block);
    evaluate_(tuples);
    return holds_lanes<Number>(block, sweep_.result.element, std::span(tuples.results).first(lane_at(block.size())));
  }

  bool passes_screen(Tuples<Number>& tuples, size_t begin, std::span<const uint8_t> block,
                     std::optional<UlpError>& worst) {
    const Scalar element = sweep_.result.element;
    const size_t count = lane_at(block.size());
    if constexpr (std::same_as<Number, int64_t>) {
      vectorised([&] { load_lanes(block, element, std::span(tuples.results).first(count)); });
      keep_worse(worst, sweep_.screen(tuples));
    }
    Number has_doubts = 0;
    vectorised(
        [&] { has_doubts = std::reduce(tuples.is_outside.begin(), tuples.is_outside.end(), Number{}, std::bit_or()); });
    for (size_t lane = 0; has_doubts != 0 && lane < count; ++lane) {
      if (tuples.is_outside[lane] != 0 && !is_accepted(begin + lane, load_lane(block, element, lane), worst)) {
        return false;
      }
    }
    return true;
  }

  bool is_accepted(size_t lane, uint64_t actual, std::optional<UlpError>& worst) {
    const Sweep::Judgement judgement = judgement_of(lane);
    keep_worse(worst, judgement.gauge.error(judgement.bits, actual, sweep_.result.element));
    return actual == judgement.bits || judgement.others.holds(actual);
  }

  // The plain reference checks one lane of each range. It is counted from `begin`.
  size_t sampled(size_t begin, size_t end) const {
    return fixed_hash(std::to_string(first_lane() + begin)) % (end - begin);
  }

  std::vector<uint64_t> operands_of(size_t lane) {
    std::vector<uint64_t> values;
    for (const Type type : sweep_.operands) {
      values.push_back(load_lane(launch_.buffers[1 + values.size()].contents, type.element, lane) ^
                       load_lane(key(values.size()), type.element, 0));
    }
    return values;
  }

  Sweep::Judgement judgement_of(size_t lane) {
    return sweep_.judge(operands_of(lane), lane % sweep_.result.stored_lanes());
  }

  std::vector<Allowance> judge(size_t lane) {
    return judge(lane, load_lane(launch_.expectations[0].expected, sweep_.result.element, lane));
  }

  std::vector<Allowance> judge(size_t lane, uint64_t fast_result) {
    const Scalar element = sweep_.result.element;
    Sweep::Judgement judgement = judgement_of(lane);
    if (wrapped(judgement.bits, element) != wrapped(fast_result, element)) {
      throw std::logic_error(formatted("the fast reference of {} differs from the plain one", sweep_.expression));
    }
    std::vector<Allowance> allowances;
    if (judgement.others != Accepted()) {
      allowances.push_back({lane, std::move(judgement.others)});
    }
    if (judgement.doubtful.warning != nullptr) {
      allowances.emplace_back(std::move(judgement.doubtful)).lane = lane;
    }
    return allowances;
  }

  Provenance provenance(size_t item, int lane) {
    Provenance found{formatted("{} (number {} of the sweep)", item, launch_.first_item + item)};
    for (const uint64_t bits : operands_of(item * sweep_.result.stored_lanes() + lane)) {
      const size_t operand = found.inputs.size();
      found.inputs.push_back({{static_cast<char>('a' + operand)}, sweep_.operands[operand].element, bits});
    }
    return found;
  }

  const Sweep& sweep_;
  const Evaluate& evaluate_;
  size_t lanes_;
  bool uses_keys_;
  KeySteps<Number> steps_{sweep_};
  Launch launch_;
};

}  // namespace

Kernel emit_sweep(Sweep sweep, const KernelRequest& request) {
  const auto shared = std::make_shared<const Sweep>(std::move(sweep));
  const size_t items = items_in_launch(*shared, request.caps, request.options);
  const auto drive = [=, options = request.options, most = request.caps.facts.max_group_extent](Launcher& launcher) {
    const Range range = line_range(items, most, launcher.limits());
    const auto run_all = [&]<typename Number>(const std::function<void(Tuples<Number>&)>& evaluate) {
      std::array<std::optional<Stream<Number>>, 2> streams;  // They take turns.
      launcher.run_stream([&, turn = options.items.first / items]() mutable -> const Launch* {
        const uint64_t first = turn * items;
        if (first >= items_of(*shared) || !options.items.meets(first, items)) {
          return nullptr;
        }
        std::optional<Stream<Number>>& stream = streams[turn++ % streams.size()];
        return &(stream ? *stream : stream.emplace(*shared, evaluate, range, options)).launch_from(first, launcher);
      });
    };
    std::visit(run_all, shared->evaluate);
  };
  return {sweep_source(*shared, request), drive};
}

}  // namespace gauntlet
