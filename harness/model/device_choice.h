#pragma once

#include <string>
#include <vector>

#include "model/caps.h"

namespace gauntlet {

// What the ICD loader offers. A platform may have no device.
struct Inventory {
  std::vector<std::string> platforms;
  std::vector<DeviceFacts> devices;
};

// "0:1", as --device takes it.
std::string device_position(const DeviceFacts& device);

// One line for each device, and for each platform without one.
std::string inventory_text(const Inventory& inventory);

// Throws NoDriver, with advice, if there is no device.
void require_a_device(const Inventory& inventory);

// `wanted` is P:D, or part of a device's or a platform's name, or empty for the first GPU, else the first device.
// One that is available and has a compiler comes before the others.
const DeviceFacts& choose_device(const Inventory& inventory, std::string_view wanted);

// A device as the Khronos CTS asks for it.
struct DeviceWish {
  std::string type;  // As in DeviceFacts; empty for any.
  std::optional<uint64_t> platform;
  std::optional<uint64_t> index;  // Among the platform's devices of the type.

  bool is_empty() const { return type.empty() && !platform && !index; }
};

// The devices that fit the wish. Throws NoDriver if none does.
Inventory narrowed(const Inventory& inventory, const DeviceWish& wish);

}  // namespace gauntlet
