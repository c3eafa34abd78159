#include "selftest/catalogue/fingerprint.h"

#include <re2/re2.h>

#include "base/random.h"
#include "base/text.h"
#include "families/collective/call_group.h"
#include "model/select.h"
#include "run/program.h"

namespace gauntlet::selftest {
namespace {

// One for each row of run/packing.cpp. The first is the one whose source and data count.
std::vector<DeviceFacts> kinds_of_driver() {
  std::vector<DeviceFacts> devices(4, model_device());
  devices[0].type = devices[1].type = "cpu";
  devices[0].platform = "Portable Computing Language";
  devices[1].platform = "Intel";
  devices[2].name = "llvmpipe";
  return devices;
}

uint64_t checksum_of(const Bytes& bytes, uint64_t state) {
  return fixed_hash({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, state);
}

uint64_t checksum_of(const Launch& launch) {
  uint64_t state = fixed_hash(formatted("{} {}", launch.range.items(), launch.range.group_text()));
  for (const Buffer& buffer : launch.buffers) {
    state = checksum_of(buffer.contents, state);
  }
  for (const Argument& argument : launch.arguments) {
    const auto* value = std::get_if<ValueArgument>(&argument);
    state = value != nullptr ? checksum_of(value->value, state) : state;
  }
  for (const Expectation& expectation : launch.expectations) {
    state = checksum_of(expectation.expected, state);
    for (const Allowance& allowance : expectation.allowances) {
      for (const auto [low, high] : allowance.values.ranges()) {
        state = ((state * 31 + allowance.lane) * 31 + low) * 31 + high;
      }
    }
  }
  return state;
}

// Stands in for a device with sub-groups of 8, or of the size that the kernel requires, up to the first launch that is
// checked.
class FirstLaunch : public Launcher {
 public:
  struct Found {
    uint64_t checksum;
  };

  explicit FirstLaunch(const KernelText& kernel) {
    static const RE2 required(R"(intel_reqd_sub_group_size\((\d+)\))");
    RE2::PartialMatch(kernel.before, required, &size_);
  }

  KernelLimits limits() const override { return {.max_group_size = model_device().max_group_size}; }
  void run(const Launch& launch) override { throw Found{checksum_of(launch)}; }
  void skip(size_t /*member*/, std::string /*reason*/) override {}
  void fail(size_t /*member*/, std::string reason) override { throw std::logic_error(reason); }

  Bytes observe(const Launch& launch, size_t expectation) override {
    Bytes mapping(launch.expectations.at(expectation).expected.size());
    for (const collective::CallGroup& group : collective::work_groups_of(launch.range)) {
      for (size_t rank = 0; rank < group.items.size(); ++rank) {
        const std::array membership{rank / size_, rank % size_, size_};
        for (size_t array = 0; array < membership.size(); ++array) {
          store_lane(mapping, Scalar::u32, array * launch.range.items() + group.items[rank], membership[array]);
        }
      }
    }
    return mapping;
  }

 private:
  size_t size_ = 8;
};

uint64_t data_checksum(const Kernel& kernel) {
  try {
    FirstLaunch launcher(kernel.source);
    kernel.drive(launcher);
    return 0;
  } catch (const FirstLaunch::Found& found) {
    return found.checksum;
  }
}

void add_kernel(const Catalogue& catalogue, const Fusion& cases, const DeviceFacts& device, bool is_written,
                Fingerprint& sums) {
  uint64_t names = fixed_hash(device.platform + device.name);
  for (const CaseId id : cases) {
    names = fixed_hash(catalogue.describe(id).name(), names);
  }
  sums.kernels += names;
  if (is_written) {
    const Program program = assemble(catalogue, {{cases}}, {device, 1});
    sums.kernels += fixed_hash(program.source.text + program.source.options);
    sums.data += data_checksum(program.kernels.front()) * (names | 1);
  }
}

}  // namespace

std::map<Release, Fingerprint> fingerprints_of(const Catalogue& catalogue, Level level) {
  std::map<Release, Fingerprint> sums;
  for (CaseId id = 0; id < catalogue.size(); ++id) {
    const Case one = catalogue.describe(id);
    sums[one.since].levels += fixed_hash(name_of(one.level), fixed_hash(one.name()));
  }
  const std::vector<CaseId> selected = select_cases(catalogue, {.level = level}).cases;
  const std::vector<DeviceFacts> devices = kinds_of_driver();
  for (const DeviceFacts& device : devices) {
    const Capabilities caps = capabilities_of(device);
    for (const Batch& batch : make_plan(catalogue, selected, caps, packing_for(caps)).batches) {
      for (const Fusion& cases : batch) {
        add_kernel(catalogue, cases, device, &device == &devices.front(),
                   sums[catalogue.describe(cases.front()).since]);
      }
    }
  }
  return sums;
}

}  // namespace gauntlet::selftest
