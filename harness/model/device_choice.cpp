#include "model/device_choice.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

bool answers_to(const DeviceFacts& device, std::string_view wanted) {
  const auto mentions = [&](std::string_view text) {
    return lower_case(text).find(lower_case(wanted)) != std::string::npos;
  };
  const bool is_position =
      wanted.find_first_not_of("0123456789:") == std::string_view::npos && wanted.find(':') != std::string_view::npos;
  return is_position ? wanted == device_position(device)
                     : mentions(device.name) || mentions(device.platform) || mentions(device.version);
}

// A GPU that did not answer keeps its rank, so that another device is not tested in its place unnoticed.
std::pair<bool, bool> rank_of(const DeviceFacts& device) {
  const bool is_gpu = device.type == "gpu";
  return {device.failed_query.empty() ? device.is_available && device.has_compiler : is_gpu, is_gpu};
}

}  // namespace

std::string device_position(const DeviceFacts& device) {
  return formatted("{}:{}", device.platform_index, device.device_index);
}

std::string inventory_text(const Inventory& inventory) {
  std::string text;
  for (int platform = 0; platform < std::ssize(inventory.platforms); ++platform) {
    if (std::ranges::count(inventory.devices, platform, &DeviceFacts::platform_index) == 0) {
      text += formatted("{}:-  no device; {}\n", platform, inventory.platforms[platform]);
    }
    for (const DeviceFacts& device : inventory.devices) {
      if (device.platform_index == platform) {
        text += formatted("{}  {} ({}); {} {}; {}\n", device_position(device), device.name, device.type,
                          device.platform, device.driver_version, device.version);
      }
    }
  }
  return printable(text);
}

void require_a_device(const Inventory& inventory) {
  if (inventory.platforms.empty()) {
    throw NoDriver(
        "no OpenCL platform was found.\n"
        "Install a driver (on Debian or Ubuntu: apt install pocl-opencl-icd), or set OCL_ICD_VENDORS to a folder whose "
        ".icd file names your driver's library.");
  }
  if (inventory.devices.empty()) {
    throw NoDriver(
        formatted("no OpenCL platform has a device:\n{}Some drivers offer theirs only on request, as Mesa does with "
                  "RUSTICL_ENABLE=llvmpipe. A GPU may need permission to use its file in /dev.",
                  inventory_text(inventory)));
  }
}

Inventory narrowed(const Inventory& inventory, const DeviceWish& wish) {
  require_a_device(inventory);
  Inventory fitting{inventory.platforms};
  std::vector<uint64_t> seen(inventory.platforms.size());
  for (const DeviceFacts& device : inventory.devices) {
    const uint64_t platform = device.platform_index;
    if ((wish.type.empty() || device.type == wish.type) && wish.platform.value_or(platform) == platform) {
      if (const uint64_t index = seen.at(platform)++; wish.index.value_or(index) == index) {
        fitting.devices.push_back(device);
      }
    }
  }
  if (fitting.devices.empty()) {
    throw NoDriver(
        formatted("no device has the type and index that the arguments, or CL_DEVICE_TYPE, CL_PLATFORM_INDEX and "
                  "CL_DEVICE_INDEX, ask for. There are:\n{}",
                  inventory_text(inventory)));
  }
  return fitting;
}

const DeviceFacts& choose_device(const Inventory& inventory, std::string_view wanted) {
  require_a_device(inventory);
  const DeviceFacts* chosen = nullptr;
  for (const DeviceFacts& device : inventory.devices) {
    if (answers_to(device, wanted) && (chosen == nullptr || rank_of(device) > rank_of(*chosen))) {
      chosen = &device;
    }
  }
  if (chosen == nullptr) {
    throw NoDriver(formatted("no device matches '{}'. There are:\n{}", wanted, inventory_text(inventory)));
  }
  if (!chosen->failed_query.empty()) {
    throw NoDriver(
        formatted("device {} cannot be asked what it supports: {}.", device_position(*chosen), chosen->failed_query));
  }
  if (!chosen->is_available) {
    throw NoDriver(formatted("{} says that it is not available (CL_DEVICE_AVAILABLE).", chosen->name));
  }
  if (!chosen->little_endian) {
    throw NoDriver(formatted("{} is big-endian, and the suite checks little-endian devices only.", chosen->name));
  }
  return *chosen;
}

}  // namespace gauntlet
