#include "app/reproducers.h"

#include <algorithm>
#include <mutex>

#include "base/text.h"
#include "families/piglit/launches.h"
#include "families/piglit/load.h"
#include "families/piglit/write.h"
#include "os/files.h"
#include "report/failure_text.h"
#include "report/symptom.h"
#include "reproduce/c_program.h"
#include "reproduce/piglit_file.h"

namespace gauntlet {

namespace {

struct Attempted {
  std::string path;  // Empty if the failure did not come again.
  std::string note;
};

Attempted reproduce(Session& session, const Catalogue& catalogue, const Plan& plan, const Result& failure,
                    Device& device) {
  const CaseId id = select_cases(catalogue, {.patterns = {failure.name}}).cases.at(0);
  const auto has_case = [&](const Batch& batch) {
    return std::ranges::any_of(batch, [&](const Fusion& cases) { return std::ranges::count(cases, id) != 0; });
  };
  const auto batch = std::ranges::find_if(plan.batches, has_case);
  Probe probe(device, session.supervisor().settings(), kBuildsForReproducer);
  std::optional<Reduction> reduction =
      batch == plan.batches.end() ? std::nullopt : reduce(catalogue, *batch, id, failure, probe);
  if (!reduction && plan.homes.contains(id)) {
    reduction = reduce(catalogue, {*plan.homes.at(id)}, id, failure, probe);
  }
  if (!reduction) {
    return {"", formatted("{} did not fail again, so it has no reproducer.", failure.name)};
  }
  const std::string path = write_reproducer(session, *reduction, device);
  return {path, formatted("Reproducer of {}: {}", failure.name, path)};
}

// piglit's format has no place for a module.
std::string write_with_module(Reproducer reproducer, const std::string& comment, const Settings& settings,
                              const std::filesystem::path& stem) {
  reproducer.source = as_delivered(reproducer.source, settings);
  const std::string text = spirv::Compiler(settings.spirv, settings.device).text_of(reproducer.source.module);
  std::string path = stem.string() + ".c";
  write_text(stem.string() + ".spvasm", text);
  write_text(path, c_program(reproducer, piglit::comment_lines(comment), stem.filename().string() + ".c") + '\n' +
                       piglit::comment_lines(text));
  return path;
}

}  // namespace

std::string reduction_text(const Reduction& reduction) {
  Result result = reduction.trial.result;
  result.rule = formatted("{} [{}]", reduction.subject.rule.text, reduction.subject.rule.anchor);
  result.rule = broken_rule(result);
  if (result.mismatch) {
    result.log.clear();  // It is of a build that succeeded.
  }
  std::string text = failure_facts(result);
  for (const auto& [axis, outcome] : reduction.dependence) {
    text += labelled(axis, outcome);
  }
  return text;
}

std::string write_reproducer(Session& session, const Reduction& reduction, Device& device) {
  const std::filesystem::path folder = *session.options().reproducers;
  const RunHeader header = session.header(0, 0);
  std::string comment = labelled("case", formatted("{}, reduced by clgauntlet {} with the seed {}",
                                                   reduction.subject.name(), header.suite_version, header.seed)) +
                        labelled("driver", formatted("{} {}", header.platform, header.driver)) +
                        labelled("device", header.device) + reduction_text(reduction);
  comment += labelled("needs", join(names_of(reduction.subject.all_needs().features), ", "));
  if (reduction.subject.needs.features.has(Feature::sub_groups)) {
    comment += labelled("note", "the values hold for the sub-groups that this driver chose");
  }
  const std::string stem = piglit::name_part(reduction.subject.name());
  std::filesystem::path path = folder / (stem + ".cl");
  if (const Settings& settings = session.supervisor().settings(); settings.spirv.is_used) {
    comment += labelled("module", "made by " + header.spirv_compiler + "; its text is at the end of this file");
    return write_with_module(reduction.trial.reproducer, comment, settings, folder / stem);
  }
  // The file will run in a process of its own, and a faulty kernel may depend on what an earlier one left behind.
  device.start_afresh();
  Probe probe(device, session.supervisor().settings(), kBuildsForReproducer);
  try {
    write_text(path, confirmed_piglit_file(reduction, comment, probe));
  } catch (const piglit::Inexpressible& reason) {
    comment += labelled("note", formatted("there is no piglit file: that format cannot express {}", reason.what()));
    path = folder / (stem + ".c");
  }
  write_text(folder / (stem + ".c"),
             c_program(reduction.trial.reproducer, piglit::comment_lines(comment), stem + ".c"));
  return path;
}

void write_reproducers(Session& session, const Catalogue& catalogue, std::span<const CaseId> selected,
                       Recorder& recorder) {
  // Each stands for its cause, and those that fail the run come first.
  std::vector<std::pair<const Result*, const Cause*>> causes;
  for (const Cause& cause : recorder.settle_causes()) {
    const Result& first = recorder.triage().first_of(cause);
    const bool is_from_file =
        !catalogue.spec().texts.empty() &&
        catalogue.describe(select_cases(catalogue, {.patterns = {first.name}}).cases.at(0)).build.given_program != 0;
    if (is_failure(first.status) && first.status != Status::error && !is_from_file) {
      causes.emplace_back(&first, &cause);
    }
  }
  std::stable_partition(causes.begin(), causes.end(), [](const auto& cause) { return fails_the_run(*cause.first); });
  if (causes.empty()) {
    return;
  }
  const size_t count = std::min(causes.size(), kMostReproducers);
  recorder.console().note(formatted("Reducing {} of {}.", count, counted(causes.size(), "cause")));
  const Plan plan =
      plan_run(catalogue, selected, session.supervisor().settings().device, session.run_options(catalogue));
  Amendment amendment;
  std::mutex mutex;
  session.supervisor().share_out(count, [&](size_t index, Device& device) {
    const Attempted attempted = reproduce(session, catalogue, plan, *causes[index].first, device);
    const std::scoped_lock lock(mutex);
    recorder.console().note(attempted.note);
    for (const std::string& name : attempted.path.empty() ? std::vector<std::string>() : causes[index].second->cases) {
      amendment.reproducers[name] = attempted.path;
    }
  });
  recorder.amend(amendment);
}

}  // namespace gauntlet
