#include "families/collective/barriers.h"

#include "base/template.h"
#include "base/text.h"

namespace gauntlet::collective {

Row barrier_row(Row base, std::string_view path, const Passage& passage) {
  using enum Scalar;
  base.variant += formatted("{}{}", base.variant.empty() ? "" : ".", passage.variant);
  base.rule = {"synchronization-functions",
               "No work-item passes a barrier before all have reached it, and each then sees what the others wrote to "
               "the memory that the flags name."};
  base.source = trimmed(expand(kernel_template(path),
                               {{"SLOTS", std::string(passage.slots)}, {"BARRIER", std::string(passage.barrier)}}));
  base.summary = formatted("kernels/{} with {}", path, passage.barrier);
  base.types = scalars({u32, u8, i16, i64, f32});
  base.memory = passage.memory;
  return base;
}

}  // namespace gauntlet::collective
