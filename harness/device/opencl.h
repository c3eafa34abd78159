#pragma once

// The only header that includes OpenCL's. The suite makes no call that a 1.1 driver lacks.
#define CL_HPP_TARGET_OPENCL_VERSION 300
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

#include "model/caps.h"

namespace gauntlet {

std::string error_name(cl_int code);

// Throws DriverRefusal if it has gone.
cl::Device find_device(const DeviceFacts& facts);

}  // namespace gauntlet
