// No case is passed by a device that does nothing.
#include <gtest/gtest.h>

#include <set>

#include "families/hunt/family.h"
#include "frontend/parts.h"
#include "model/check.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"

namespace gauntlet::selftest {
namespace {

// It leaves every buffer as it was.
class IdleDevice : public Device {
 public:
  std::string build(const ProgramSource& /*source*/) override { return ""; }
  KernelLimits choose_kernel(const std::string& /*name*/) override { return {.max_group_size = 64}; }

  Outputs run(const Launch& launch) override {
    buffers_ = launch.buffers;
    Outputs outputs(buffers_.size());
    std::ranges::transform(buffers_, outputs.begin(), [](const Buffer& buffer) { return std::span(buffer.contents); });
    return outputs;
  }

 private:
  std::vector<Buffer> buffers_;
};

Status on_idle_device(const Catalogue& catalogue, CaseId id) {
  IdleDevice device;
  CheckingLauncher launcher(device, "k", std::array{catalogue.describe(id).name()});
  const EmitOptions one_launch{.items = {0, 64}, .most_in_launch = 64};
  catalogue.emit("k", std::array{id}, capabilities_of(model_device()), 1, one_launch).drive(launcher);
  return launcher.finish("").front().status;
}

TEST(IdleDevice, FailsEveryRowAndEverySituationOfEachArea) {
  for (const Area area : all_areas()) {
    Catalogue catalogue;
    area(catalogue);
    std::set<std::array<std::string_view, 3>> rows;
    std::set<std::array<std::string_view, 3>> situations;
    for (CaseId id = 0; id < catalogue.size(); ++id) {
      const Case one = catalogue.describe(id);
      const bool is_new_row = rows.insert({one.test, one.variant.row, one.variant.space}).second;
      if (situations.insert({one.variant.space, one.variant.situation, one.variant.shape}).second || is_new_row) {
        EXPECT_EQ(on_idle_device(catalogue, id), Status::fail) << one.name();
      }
    }
    EXPECT_FALSE(rows.empty());
  }
}

TEST(IdleDevice, FailsRandomPrograms) {
  const hunt::Repertoire repertoire(concatenated({integer_ops::rows, builtins_int::rows}));
  for (uint64_t number = 0; number < 50; ++number) {
    const Catalogue catalogue = hunt::catalogue_of(repertoire, hunt::spec_of(std::array{hunt::ProgramId{1, number}}));
    EXPECT_EQ(on_idle_device(catalogue, 0), Status::fail) << number;
  }
}

}  // namespace
}  // namespace gauntlet::selftest
