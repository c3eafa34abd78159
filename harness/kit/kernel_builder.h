#pragma once

#include "model/family.h"

// A kernel's parameters, and the buffers, guards and arguments that go with them. A family adds the arguments of a
// launch in the order of its kernel's parameters.
namespace gauntlet {

inline Parameter input_parameter(std::string type, std::string name, std::string_view space = "global") {
  return {space, true, std::move(type), std::move(name)};
}
inline Parameter output_parameter(std::string type, std::string name) {
  return {"global", false, std::move(type), std::move(name)};
}
inline Parameter local_parameter(std::string type, std::string name) {
  return {"local", false, std::move(type), std::move(name)};
}
inline Parameter value_parameter(std::string type, std::string name) {
  return {"", false, std::move(type), std::move(name)};
}

// A kernel that a person reads has no guards.
constexpr Fence fence_for(const EmitOptions& options) { return options.is_plain ? Fence::none : Fence::both_ends; }

// How many elements of an output's buffer the kernel has to step over.
constexpr size_t guard_elements(Type type, Fence fence = Fence::both_ends) {
  return guard_before(fence) / type.bytes();
}

// As the next argument. Returns its place in Launch::buffers.
size_t add_buffer(Launch& launch, Buffer buffer);

// As the next argument, a buffer that holds just this output, poisoned and between its guards.
void add_output(Launch& launch, Expectation output, Fence fence = Fence::both_ends);

ValueArgument value_argument(Type type, std::span<const Wide> lanes);

// Hands out places in one buffer to several arrays, each aligned and with room for its own guards.
class Arena {
 public:
  size_t reserve(size_t bytes) {
    const size_t offset = size_ + kGuardBytes;
    size_ = offset + round_up(bytes, kGuardBytes) + kGuardBytes;
    return offset;
  }
  size_t size() const { return size_; }

 private:
  size_t size_ = 0;
};

}  // namespace gauntlet
