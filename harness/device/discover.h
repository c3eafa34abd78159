#pragma once

#include "model/device_choice.h"

namespace gauntlet {

// Loads every installed driver, so only a worker may call it.
Inventory discover();

}  // namespace gauntlet
