#include "kit/kernel_builder.h"

namespace gauntlet {

size_t add_buffer(Launch& launch, Buffer buffer) {
  launch.arguments.emplace_back(BufferArgument{launch.buffers.size()});
  launch.buffers.push_back(std::move(buffer));
  return launch.buffers.size() - 1;
}

void add_output(Launch& launch, Expectation output, Fence fence) {
  output.buffer = add_buffer(launch, {.type = output.type, .fence = fence});
  output.offset = guard_before(fence);
  expect(launch, std::move(output));
}

ValueArgument value_argument(Type type, std::span<const Wide> lanes) {
  Bytes value(type.bytes());
  store_lanes(value, type.element, 0, lanes.first(type.width));
  return {std::move(value), type};
}

}  // namespace gauntlet
