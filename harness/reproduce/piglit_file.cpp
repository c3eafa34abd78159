#include "reproduce/piglit_file.h"

#include <algorithm>

#include "base/text.h"
#include "families/piglit/family.h"
#include "families/piglit/launches.h"
#include "families/piglit/write.h"

namespace gauntlet {

namespace {

bool fails_as_file(const std::string& text, Probe& probe, const Result& failure) {
  Catalogue catalogue;
  catalogue.add([&] { return piglit::family_of({{.test = "reproducer", .path = "reproducer.cl", .text = text}}); });
  Settings settings = probe.settings();
  settings.build_options.clear();  // The file has them.
  const Result result = probe.run(assemble(catalogue, {{{0}}}, settings)).result;
  return result.status == failure.status && is_refusal(result) == is_refusal(failure);
}

}  // namespace

std::vector<std::string> piglit_extensions(Features features) {
  std::vector<std::string> names = names_of(features);
  std::erase_if(names, [](const std::string& name) {
    return !(name.starts_with("cl_khr_") || name.starts_with("cl_ext_")) || name.ends_with("byte_addressable_store");
  });
  return names;
}

bool needs_2_0(const Needs& needs) {
  using enum Feature;
  constexpr std::array kFrom20{generic_address_space,         non_uniform_groups, work_group_collectives,
                               work_group_uniform_arithmetic, sub_groups,         program_scope_globals};
  return needs.language > 120 ||
         std::ranges::any_of(kFrom20, [&](Feature feature) { return needs.features.has(feature); });
}

std::string confirmed_piglit_file(const Reduction& reduction, std::string_view comment, Probe& probe) {
  Reproducer reproducer = reduction.trial.reproducer;
  const std::string& options = reproducer.source.options;
  if (options.find_first_of("#\n") != std::string::npos || options.find("*/") != std::string::npos ||
      options.ends_with('\\')) {
    throw piglit::Inexpressible("these build options");
  }
  piglit::File file{{.name = piglit::name_part(reduction.subject.name()),
                     .device_extensions = piglit_extensions(reduction.subject.all_needs().features)}};
  // A device may have a feature without listing the extension that first brought it.
  std::erase_if(file.config.device_extensions, [&](const std::string& name) {
    return name == "cl_khr_subgroups" || std::ranges::count(probe.settings().device.extensions, name) == 0;
  });
  if (reproducer.launch) {
    const size_t length = reproducer.kernel.text().size();
    declare_local_arguments(reproducer.kernel, {&*reproducer.launch, 1});
    reproducer.source.text.replace(reproducer.kernel_start, length, reproducer.kernel.text());
    piglit::Test& test = file.tests.emplace_back(piglit::test_of(*reproducer.launch));
    test.name = file.config.name;
    test.kernel = reproducer.kernel.name;
  }
  file.source = reproducer.source.text;
  file.config.build_options = options;
  if (std::string text = piglit::file_text(file, comment); fails_as_file(text, probe, reduction.trial.result)) {
    return text;
  }
  throw piglit::Inexpressible("what the fault needs");
}

}  // namespace gauntlet
