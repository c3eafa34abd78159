#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/random.h"
#include "base/text.h"
#include "families/piglit/data.h"
#include "families/piglit/launches.h"
#include "kit/floats.h"

namespace gauntlet::piglit {

namespace {

Accepted within(Tolerance tolerance, uint64_t expected, Scalar scalar) {
  if (!is_floating(scalar)) {
    return Accepted::integers(wrapped(expected, scalar) - tolerance.whole, wrapped(expected, scalar) + tolerance.whole,
                              scalar);
  }
  const double value = floating_value(expected, scalar);
  if (!std::isfinite(value)) {
    return same_number(expected, scalar);
  }
  const double bound =
      tolerance.in_ulps ? static_cast<double>(tolerance.whole) * unit_in_last_place(value, scalar) : tolerance.absolute;
  return Accepted::reals(std::max(value - bound, -DBL_MAX), std::min(value + bound, DBL_MAX), scalar);
}

// As far from the expected values as can be, since a tolerance may let their complements pass.
Bytes far_from(Bytes bytes, Scalar scalar) {
  for (size_t lane = 0; lane < bytes.size() / bytes_of(scalar); ++lane) {
    const uint64_t bits = load_lane(bytes, scalar, lane);
    const uint64_t number = is_floating(scalar) && std::isnan(floating_value(bits, scalar)) ? 0 : ~uint64_t{0};
    const uint64_t top = power_of_two(bits_of(scalar) - 1);
    const uint64_t lowest = is_signed(scalar) ? top : 0;
    const uint64_t farther_end = ((bits ^ lowest) & top) != 0 ? lowest : ~lowest;
    store_lane(bytes, scalar, lane, is_floating(scalar) ? number : farther_end);
  }
  return bytes;
}

Argument add_input(const Data& data, Random& random, Launch& launch) {
  if (data.fill == Data::Fill::null) {
    return LocalArgument{data.bytes(), data.kind == Data::Kind::buffer};
  }
  if (data.kind == Data::Kind::value) {
    return ValueArgument{bytes_of_data(data), data.type};
  }
  Bytes contents = data.fill == Data::Fill::random ? Bytes(data.bytes()) : bytes_of_data(data);
  if (data.fill == Data::Fill::random) {
    std::ranges::generate(contents, [&] { return random.bits(); });
  }
  launch.buffers.push_back({std::move(contents), data.type, Fence::after});
  return BufferArgument{launch.buffers.size() - 1};
}

void add_output(const Data& data, const Test& test, Launch& launch) {
  const Scalar element = data.type.element;
  Bytes expected = bytes_of_data(data);
  const bool is_input = std::ranges::count(test.inputs, data.index, &Data::index) != 0;
  if (!is_input) {
    launch.arguments[data.index] = BufferArgument{launch.buffers.size()};
    // An output that has to differ must not do so merely because nothing was stored.
    launch.buffers.push_back({test.must_fail ? expected : far_from(expected, element), data.type, Fence::after});
  }
  const auto allowances = [&data, element](size_t lane) {
    const size_t stored = data.type.stored_lanes();
    const uint64_t bits = data.values[(lane / stored * data.type.width + lane % stored) % data.values.size()];
    return std::vector<Allowance>{{lane, within(data.tolerance, bits, element)}};
  };
  expect(launch,
         {.buffer = std::get<BufferArgument>(launch.arguments[data.index]).buffer,
          .offset = 0,
          .type = data.type,
          .expected = std::move(expected),
          .expression = formatted("argument {} of {}", data.index, test.kernel),
          .provenance = [](size_t at, int /*lane*/) { return Provenance{formatted("unknown (element {})", at)}; },
          .late_allowances = allowances,
          .starts_with_data = true,
          .may_steer = is_input,
          .must_differ = test.must_fail});
}

}  // namespace

Launch launch_of(const Test& test, uint64_t seed) {
  Launch launch{.range = test.range, .checks_nothing = test.outputs.empty()};
  Random random(seed, test.kernel, Scalar::u8);
  for (const std::vector<Data>* side : {&test.inputs, &test.outputs}) {
    for (const Data& data : *side) {
      launch.arguments.resize(std::max(launch.arguments.size(), data.index + 1));
    }
  }
  for (const Data& data : test.inputs) {
    launch.arguments[data.index] = add_input(data, random, launch);
  }
  for (const Data& data : test.outputs) {
    add_output(data, test, launch);
  }
  return launch;
}

}  // namespace gauntlet::piglit
