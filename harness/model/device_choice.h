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

// Throws UsageError, with advice, if there is no device.
void require_a_device(const Inventory& inventory);

// `wanted` is P:D, or part of a device's or a platform's name, or empty for the first GPU, else the first device.
const DeviceFacts& choose_device(const Inventory& inventory, std::string_view wanted);

}  // namespace gauntlet
