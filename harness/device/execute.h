#pragma once

#include <memory>

#include "model/caps.h"
#include "model/device.h"

namespace gauntlet {

// The device itself, in this process. Throws DriverRefusal.
std::unique_ptr<Device> open_device(const DeviceFacts& facts);

}  // namespace gauntlet
