#pragma once

#include "model/caps.h"

namespace gauntlet::selftest {

// An OpenCL 1.2 device with the least that the full profile allows.
inline DeviceFacts full_profile_device() {
  return {.name = "Test device",
          .version = "OpenCL 1.2 Test",
          .language_version = "OpenCL C 1.2",
          .profile = "FULL_PROFILE",
          .max_group_size = 256,
          .max_group_extent = {256, 256, 256},
          .local_bytes = 32 << 10,
          .constant_bytes = 64 << 10,
          .parameter_bytes = 1024,
          .max_allocation_bytes = 128 << 20,
          .global_bytes = 512 << 20,
          .base_alignment_bytes = 128};
}

}  // namespace gauntlet::selftest
