#include "run/program.h"

#include <map>

#include "base/template.h"
#include "base/text.h"

namespace gauntlet {

Program assemble(const Catalogue& catalogue, const Arrangement& arrangement, const Settings& settings) {
  const Capabilities caps = capabilities_of(settings.device);
  const CaseId first = arrangement.batch.front().front();
  const Build build = arrangement.build.value_or(catalogue.describe(first).build);
  Program program{.options = build_options(build, caps, settings.build_options), .from_binary = build.from_binary};
  Features features;
  std::map<CaseId, int> copies;
  for (const Fusion& cases : arrangement.batch) {
    ProgramKernel& kernel = program.kernels.emplace_back();
    program.source += '\n';
    for (const CaseId id : cases) {
      const Case one = catalogue.describe(id);
      features |= one.all_needs().features;
      program.source += formatted("// {}\n", kernel.case_names.emplace_back(one.name()));
    }
    const int copy = copies[cases.front()]++;
    const std::string initial = copy == 0 ? "k" : formatted("copy{}_of_k", copy);
    const std::string name = arrangement.focus.is_plain ? formatted("test{}", program.kernels.size() - 1)
                                                        : formatted("{}{}", initial, cases.front());
    Focus focus = arrangement.focus;
    focus.may_outline = packing_for(caps).outlines && cases.size() > 1 && !focus.is_plain;
    Kernel emitted = catalogue.emit(name, cases, caps, settings.seed, focus);
    program.source += emitted.source;
    kernel.name = emitted.given_name.value_or(name);
    kernel.drive = std::move(emitted.drive);
  }
  program.source.insert(0, enabling_pragmas(features, caps));
  if (build.given_program != 0) {
    const auto [family, index] = catalogue.locate(first);
    const GivenProgram given = family->given_program(index, caps);
    program.source = given.source;
    program.options = trimmed(formatted("{} {}", given.options, settings.build_options));
    program.must_be_refused = given.must_be_refused;
  }
  return program;
}

Program control_program(const Build& build, const Settings& settings) {
  const auto drive = [](Launcher& launcher) {
    launcher.run({.buffers = {{Bytes(sizeof(uint32_t))}}, .arguments = {BufferArgument{0}}});
  };
  return {std::string(kernel_template("control.cl")),
          build_options(build, capabilities_of(settings.device), settings.build_options),
          build.from_binary,
          {{"control", {}, drive}}};
}

}  // namespace gauntlet
