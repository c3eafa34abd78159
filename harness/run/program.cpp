#include "run/program.h"

#include "base/template.h"
#include "base/text.h"

namespace gauntlet {

Program assemble(const Catalogue& catalogue, const Batch& batch, const Capabilities& caps, uint64_t seed) {
  Program program{.build = catalogue.describe(batch.front().front()).build};
  Features features;
  for (const Fusion& cases : batch) {
    ProgramKernel& kernel = program.kernels.emplace_back();
    kernel.name = formatted("k{}", cases.front());
    program.source += '\n';
    for (const CaseId id : cases) {
      const Case one = catalogue.describe(id);
      features |= one.needs.features | features_for(one.type.element);
      program.source += formatted("// {}\n", kernel.case_names.emplace_back(one.name()));
    }
    Kernel emitted = catalogue.emit(kernel.name, cases, caps, seed);
    program.source += emitted.source;
    kernel.drive = std::move(emitted.drive);
  }
  program.source.insert(0, enabling_pragmas(features, caps));
  return program;
}

Program control_program(const Build& build) {
  const auto drive = [](Launcher& launcher) {
    launcher.run({.buffers = {{Bytes(sizeof(uint32_t))}}, .arguments = {BufferArgument{0}}});
  };
  return {std::string(kernel_template("control.cl")), build, {{"control", {}, drive}}};
}

}  // namespace gauntlet
