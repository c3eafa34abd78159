#include "run/program.h"

#include <re2/re2.h>

#include <map>

#include "base/random.h"
#include "base/template.h"
#include "base/text.h"
#include "model/check.h"
#include "run/routines.h"

namespace gauntlet {

namespace {

std::string pragmas_for(const Catalogue& catalogue, const Batch& batch, const Capabilities& caps) {
  Features features;
  for (const Fusion& cases : batch) {
    for (const CaseId id : cases) {
      features |= catalogue.describe(id).all_needs().features;
    }
  }
  return enabling_pragmas(features, caps);
}

Kernel kernel_of(const Catalogue& catalogue, const std::string& name, const Fusion& cases, const Capabilities& caps,
                 uint64_t seed, EmitOptions options) {
  std::vector<Routine> routines;
  for (std::vector<size_t>& places : routines_in(catalogue, cases, caps.facts, packing_for(caps))) {
    options.is_routine = true;
    options.is_plain = false;  // Routines share their parameters.
    Fusion own;
    std::ranges::transform(places, std::back_inserter(own), [&](size_t place) { return cases[place]; });
    routines.push_back({catalogue.emit(formatted("{}_routine{}", name, routines.size()), own, caps, seed, options),
                        std::move(places)});
  }
  return routines.empty() ? catalogue.emit(name, cases, caps, seed, options)
                          : kernel_of_routines(name, std::move(routines));
}

}  // namespace

ProgramSource as_delivered(ProgramSource source, const Settings& settings, const std::function<void()>& while_waiting) {
  if (settings.spirv.is_used) {
    source.module = spirv::Compiler(settings.spirv, settings.device, while_waiting).module_of(source);
  }
  return source;
}

Program assemble(const Catalogue& catalogue, const Arrangement& arrangement, const Settings& settings) {
  const Capabilities caps = capabilities_of(settings.device, settings.build_options);
  const CaseId first = arrangement.batch.front().front();
  const Build build = arrangement.build.value_or(catalogue.describe(first).build);
  Program program{{pragmas_for(catalogue, arrangement.batch, caps), build_options(build, caps, settings.build_options),
                   build.from_binary}};
  std::string& text = program.source.text;
  std::map<std::string, int> copies;
  for (const Fusion& cases : arrangement.batch) {
    std::vector<std::string> names;
    std::vector<size_t> on_literals;
    text += '\n';
    for (const CaseId id : cases) {
      const Case one = catalogue.describe(id);
      if (one.variant.literals == Variant::Literals::all) {
        on_literals.push_back(names.size());
      }
      text += formatted("// {}\n", names.emplace_back(one.name()));
    }
    // From the first case's name, since its place in the catalogue changes as cases are added.
    const int copy = copies[names.front()]++;
    const std::string name =
        arrangement.options.is_plain
            ? formatted("test{}", program.kernels.size())
            : formatted("{}k{:016x}", copy == 0 ? "" : formatted("copy{}_of_", copy), fixed_hash(names.front()));
    EmitOptions options = arrangement.options;
    options.may_outline = packing_for(caps).outlines && cases.size() > 1 && !options.is_plain;
    options.persistence = std::max(options.persistence, settings.persistence);
    program.kernels.push_back({kernel_of(catalogue, name, cases, caps, settings.seed, options), std::move(names),
                               text.size(), std::move(on_literals)});
    text += program.kernels.back().source.text();
  }
  if (build.given_program != 0) {
    const auto [family, index] = catalogue.locate(first);
    const GivenProgram given = family->given_program(index, caps);
    program.source = {given.source, std::string(trimmed(formatted("{} {}", given.options, settings.build_options)))};
    program.must_be_refused = given.must_be_refused;
  }
  return program;
}

Built build_program(const Program& program, const Settings& settings, Device& device) {
  const Result only_built{.message = kOnlyBuildChecked};
  if (!program.must_be_refused) {
    return {device.build(program.source), only_built};
  }
  if (settings.spirv.is_used) {
    return {"", {.status = Status::skip, .message = "needs --delivery source, since the driver has to refuse it"}};
  }
  try {
    device.build(program.source);
  } catch (const DriverRefusal& refusal) {
    if (!refusal.is_of_build) {
      throw;
    }
    return {"", only_built};
  }
  throw DriverRefusal(Status::fail, "invalid source was accepted", "");
}

void excuse_folding(std::span<Result> results, const ProgramKernel& kernel, const Program& program,
                    const Settings& settings, const std::function<void()>& while_waiting) {
  for (const size_t member : settings.spirv.is_used ? kernel.on_literals : std::vector<size_t>()) {
    spirv::Compiler(settings.spirv, settings.device, while_waiting).excuse_folding(results[member], program.source);
  }
}

std::string log_of_kernel(const Program& program, size_t kernel, const std::string& log) {
  const ProgramKernel& own = program.kernels.at(kernel);
  if (log.empty() || own.source.body.empty()) {
    return log;
  }
  const auto line_at = [&](size_t offset) {
    return 1 + std::ranges::count(std::string_view(program.source.text).substr(0, offset), '\n');
  };
  const ptrdiff_t first = line_at(own.start);
  const ptrdiff_t end = line_at(own.start + own.source.text().size());
  static const RE2 place(R"([:(](\d+)(?::\d+\b|\):))");
  std::vector<std::string> kept;
  bool is_own = false;
  for (const std::string& line : split(log, '\n')) {
    // An entry goes on in indented lines, which quote the source.
    if (ptrdiff_t number = 0; RE2::PartialMatch(line, place, &number)) {
      is_own = number >= first && number < end;
    } else if (!line.starts_with(' ')) {
      is_own = line.find(own.source.name) != std::string::npos;
    }
    kept.insert(kept.end(), is_own ? 1 : 0, line);
  }
  return join(kept, "\n");
}

Program control_program(const Build& build, const Settings& settings) {
  const auto drive = [](Launcher& launcher) {
    launcher.run({.buffers = {{Bytes(sizeof(uint32_t))}}, .arguments = {BufferArgument{0}}});
  };
  return {{std::string(kernel_template("control.cl")),
           build_options(build, capabilities_of(settings.device), settings.build_options), build.from_binary},
          {{{{.name = "control"}, drive}}}};
}

}  // namespace gauntlet
