// The arguments of every kernel at the default level, against the least that a device may take.
#include <gmock/gmock.h>

#include <map>

#include "frontend/parts.h"
#include "model/select.h"
#include "run/batch.h"

namespace gauntlet::selftest {
namespace {

struct MostPointers {
  size_t all = 0;
  size_t constant = 0;
};

void count_pointers(const KernelText& kernel, MostPointers& most) {
  MostPointers found;
  for (const Parameter& parameter : kernel.parameters) {
    found.all += parameter.space.empty() ? 0 : 1;
    found.constant += parameter.space == "constant" ? 1 : 0;
  }
  most = {std::max(most.all, found.all), std::max(most.constant, found.constant)};
}

MostPointers most_pointers_on(const char* device_type) {
  Catalogue catalogue;
  for (const Area area : all_areas()) {
    area(catalogue);
  }
  DeviceFacts device = model_device();
  device.type = device_type;
  const Capabilities caps = capabilities_of(device);
  // Writing every kernel takes too long, so of those that start alike and bring as many pointers, the fullest stands
  // in.
  std::map<std::tuple<std::string_view, size_t, bool>, Fusion> fullest;
  for (const Batch& batch : make_plan(catalogue, select_cases(catalogue, {}).cases, caps, packing_for(caps)).batches) {
    for (const Fusion& kernel : batch) {
      const Case first = catalogue.describe(kernel.front());
      size_t pointers = 0;
      for (size_t member = 0; first.needs.pointer_arguments != 0 && member < kernel.size(); ++member) {
        pointers += catalogue.describe(kernel[member]).needs.pointer_arguments;
      }
      Fusion& kept = fullest[{first.test, pointers, first.needs.constant_bytes != 0}];
      kept = kernel.size() > kept.size() ? kernel : kept;
    }
  }
  // Further parts and inputs bring no pointer, and would take most of the time.
  const EmitOptions brief{.parts = {0, 1}, .is_brief = true};
  MostPointers most;
  for (const auto& [key, kernel] : fullest) {
    count_pointers(catalogue.emit("k", kernel, caps, 1, brief).source, most);
  }
  return most;
}

constexpr size_t kLeastConstantArguments = 4;  // CL_DEVICE_MAX_CONSTANT_ARGS, in the embedded profile.

TEST(KernelArguments, AreFewOnAGpu) {
  const MostPointers most = most_pointers_on("gpu");
  EXPECT_LE(most.all, 8);
  EXPECT_LE(most.constant, kLeastConstantArguments);
}

TEST(KernelArguments, FitTheLeastLimitsOnACpu) {
  const MostPointers most = most_pointers_on("cpu");
  EXPECT_LE(most.all * sizeof(uint64_t), model_device().parameter_bytes);
  EXPECT_LE(most.constant, kLeastConstantArguments);
}

}  // namespace
}  // namespace gauntlet::selftest
