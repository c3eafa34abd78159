#pragma once

// The loader looks up the functions that this header declares. All others are hidden.
#pragma GCC visibility push(default)
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#pragma GCC visibility pop

#include "selftest/layer/faults.h"

namespace gauntlet::selftest {

const Faults& faults();

// The real driver's functions.
const cl_icd_dispatch& driver();

// Each wraps some functions of the table, and calls on to what was there before.
void add_source_faults(cl_icd_dispatch& table);
void add_device_faults(cl_icd_dispatch& table);
void add_limits(cl_icd_dispatch& table);

}  // namespace gauntlet::selftest
