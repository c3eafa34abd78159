#pragma once

#include <memory>

#include "model/caps.h"
#include "model/device.h"

namespace gauntlet {

// The device itself, in this process. Throws DriverRefusal.
// What it reads back from a reused buffer outlasts the next launch too.
std::unique_ptr<Device> open_device(const DeviceFacts& facts);

}  // namespace gauntlet
