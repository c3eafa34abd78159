#include "reproduce/reduce.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.h"
#include "model/select.h"
#include "reproduce/piglit_file.h"
#include "reproduce/thin_out.h"
#include "reproduce/tidy.h"

namespace gauntlet {

namespace {

constexpr int kBuildsToSimplify = 300;
constexpr int kBuildsToTidy = 40;

// Names, sorted by whether they fail.
struct Survey {
  std::vector<std::string> failing;
  std::vector<std::string> passing;

  static std::string listed(const std::vector<std::string>& names) {
    return join(names, names.size() == 2 ? " and with " : ", ");
  }

  std::string text() const {
    const std::string fails = failing.empty() ? "" : "fails with " + listed(failing);
    const std::string passes = passing.empty() ? "" : "passes with " + listed(passing);
    return fails + (fails.empty() || passes.empty() ? "" : "; ") + passes;
  }

  void add(std::string name, const Result& result) {
    if (result.status != Status::error && result.status != Status::skip) {
      (is_failure(result.status) ? failing : passing).push_back(std::move(name));
    }
  }
};

class Reducer {
 public:
  Reducer(const Catalogue& catalogue, CaseId subject, const Result& failure, Probe& probe)
      : catalogue_(&catalogue), subject_(subject), failure_(failure), probe_(probe) {}

  std::optional<Reduction> reduce(const Batch& batch) {
    form_.options.persistence = failure_.is_racy ? kRerunPersistence : 1;
    if (!isolate(batch)) {
      return failure_.is_racy ? std::optional(unreduced(batch)) : std::nullopt;
    }
    const bool is_alone = form_.batch == Batch{{subject_}};
    if (is_alone && !one().fusing.is_sweep && one().rowless.kind.empty() && failure_.status != Status::timeout &&
        !failure_.is_racy) {
      survey_kin();
    }
    if (is_alone) {
      narrow_parts();
      simplify();
    }
    change([](Arrangement& form) { form.options.is_plain = true; });
    shrink_launch();
    lower_language();
    vary_optimisation();
    if (failure_.status != Status::timeout) {
      tidy();
    }
    // The form that is left may have failed by rare luck.
    if (std::optional<Launch>& launch = trial_.reproducer.launch; launch && trial_.result.is_racy) {
      launch->repeats *= kRerunPersistence;
    }
    return Reduction{one(), trial_, dependence_, simplified_, subject_};
  }

  Trial run_again(Probe& probe) const { return run(form_, probe); }

 private:
  Case one() const { return catalogue_->describe(subject_); }

  Trial run(const Arrangement& form, Probe& probe) const {
    const auto has_subject = [&](const Fusion& cases) { return std::ranges::count(cases, subject_) != 0; };
    const auto kernel = std::ranges::find_if(form.batch, has_subject);
    return probe.run(assemble(*catalogue_, form, probe.settings()), kernel - form.batch.begin(),
                     std::ranges::find(*kernel, subject_) - kernel->begin());
  }

  // A race that was lost once is a fault, so its kernel is written out whether or not that happens again.
  Reduction unreduced(const Batch& batch) const {
    const auto has_subject = [&](const Fusion& cases) { return std::ranges::count(cases, subject_) != 0; };
    EmitOptions options = form_.options;
    options.persistence *= kRerunPersistence;
    const Program program =
        assemble(*catalogue_, {{*std::ranges::find_if(batch, has_subject)}, options}, probe_.settings());
    const ProgramKernel& kernel = program.kernels.front();
    Reproducer whole{program.source, kernel.source, kernel.start};
    // Work-items contend most in the last launch.
    for (Launch& launch : launches_without_device(kernel.drive, probe_.settings().device.max_group_size, SIZE_MAX)) {
      whole.launch = std::move(launch);
    }
    return {one(), {failure_, whole}, {{"chance", "it did not come again while it was being reduced"}}, {}, subject_};
  }

  void adopt(Arrangement form, Trial trial) {
    form_ = std::move(form);
    trial_ = std::move(trial);
    if (const std::optional<Launch>& launch = trial_.reproducer.launch) {
      form_.options.items = {launch->first_item, launch->range.items()};
    }
  }

  // Every step goes through here, so the form that is kept has been seen to fail.
  template <typename Change>
  bool change(const Change& alter) {
    Arrangement form = form_;
    alter(form);
    Trial trial = run(form, probe_);
    const bool still_fails = is_same_failure(trial.result, failure_);
    if (still_fails) {
      adopt(std::move(form), std::move(trial));
    }
    return still_fails;
  }

  bool regroup(const Batch& batch) {
    return change([&](Arrangement& form) { form.batch = batch; });
  }

  bool isolate(const Batch& batch) {
    if (failure_.mismatch) {
      form_.options.items = {failure_.mismatch->first_item, 1};
    }
    if (regroup({{subject_}})) {
      return true;
    }
    const auto is_subject = [&](CaseId id) { return id == subject_; };
    const auto has_subject = [&](const Fusion& cases) { return std::ranges::any_of(cases, is_subject); };
    const Fusion& kernel = *std::ranges::find_if(batch, has_subject);
    if (regroup({kernel})) {
      thin_out(kernel, is_subject, [&](const Fusion& fewer) { return regroup({fewer}); });
      dependence_.emplace_back("company", "passes alone, and fails beside other cases in one kernel");
    } else if (regroup(batch)) {
      thin_out(batch, has_subject, [&](const Batch& fewer) { return regroup(fewer); });
      dependence_.emplace_back("company", "passes alone, and fails beside other kernels in one program");
    }
    return !form_.batch.empty();
  }

  // The cases of the subject's test that match, and that the device can run.
  template <typename Wanted>
  std::vector<CaseId> kin(std::string_view glob, const Wanted& wanted) const {
    const Capabilities caps = capabilities_of(probe_.settings().device);
    std::vector<CaseId> ids =
        select_cases(*catalogue_, {.patterns = {formatted("{}/{}", one().test, glob)}, .level = Level::exhaustive})
            .cases;
    std::erase_if(ids, [&](CaseId id) {
      return !wanted(catalogue_->describe(id)) || skip_reason(catalogue_->describe(id), caps);
    });
    return ids;
  }

  // For as long as `goes_on` says. They share a program, unless the failure is one that would spoil it for all.
  void run_in_turn(const Catalogue& catalogue, const std::vector<CaseId>& ids, Probe& probe,
                   const std::function<bool(size_t, Trial)>& goes_on) const {
    Batch together;
    std::ranges::transform(ids, std::back_inserter(together), [](CaseId id) { return Fusion{id}; });
    const bool shares = failure_.checked_lanes != 0;
    std::optional<Program> program;
    for (size_t index = 0; index < ids.size(); ++index) {
      if (!shares || !program) {
        program = assemble(catalogue, {shares ? together : Batch{{ids[index]}}}, probe.settings());
      }
      if (!goes_on(index, probe.run(*program, shares ? index : 0))) {
        return;
      }
    }
  }

  template <typename Label>
  std::vector<Trial> survey(const char* axis, const std::vector<CaseId>& ids, const Label& label) {
    std::vector<Trial> trials;
    Survey found;
    run_in_turn(*catalogue_, ids, probe_, [&](size_t index, Trial trial) {
      found.add(label(catalogue_->describe(ids[index])), trials.emplace_back(std::move(trial)).result);
      return true;
    });
    if (ids.size() > 1) {
      dependence_.emplace_back(axis, found.text());
    }
    return trials;
  }

  void survey_kin() {
    const auto type_name = [](const Case& other) { return other.type.name(); };
    const std::string same_variant = "*/" + one().variant.name();
    const std::vector<CaseId> widths =
        kin(same_variant, [&](const Case& other) { return other.type.element == one().type.element; });
    const std::vector<Trial> trials = survey("widths", widths, type_name);
    for (size_t index = 0; index < widths.size() && catalogue_->describe(widths[index]).type.width < one().type.width;
         ++index) {
      const CaseId wider = std::exchange(subject_, widths[index]);
      if (!is_same_failure(trials[index].result, failure_) ||
          !change([&](Arrangement& form) { form = {{{subject_}}}; })) {
        subject_ = wider;
      }
    }
    survey("types", kin(same_variant, [&](const Case& other) { return other.type.width == one().type.width; }),
           type_name);
    survey("operands",
           kin(one().type.name() + "/*",
               [](const Case& other) { return other.variant.is_plain() || other.variant.name() == "literal"; }),
           [](const Case& other) { return other.variant.is_plain() ? "all from buffers" : "all literal"; });
  }

  void narrow_parts() {
    const auto keep = [&](EmitOptions::Window parts) {
      return change([&](Arrangement& form) { form.options.parts = parts; });
    };
    if (one().parts == 1 || (trial_.result.mismatch && keep({trial_.result.mismatch->part, 1}))) {
      return;
    }
    for (EmitOptions::Window parts{0, one().parts}; parts.count > 1; parts = form_.options.parts) {
      const uint64_t half = parts.count / 2;
      if (!keep({parts.first, half}) && !keep({parts.first + half, parts.count - half})) {
        return;
      }
    }
  }

  std::optional<FailingCase> first_failing(std::unique_ptr<Family> family, Probe& probe) const {
    Catalogue candidates;
    candidates.add([&] { return std::move(family); });
    std::vector<CaseId> ids(candidates.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::optional<FailingCase> found;
    run_in_turn(candidates, ids, probe, [&](size_t index, const Trial& trial) {
      found = is_same_failure(trial.result, failure_) ? std::optional(FailingCase{index, trial.result}) : std::nullopt;
      return !found;
    });
    return found;
  }

  void simplify() {
    Probe hasty = probe_.hasty(kBuildsToSimplify);
    const auto [family, index] = catalogue_->locate(subject_);
    std::unique_ptr<Family> simpler = family->simplified(
        index, probe_.settings().seed, trial_.result,
        [&](std::unique_ptr<Family> candidates) { return first_failing(std::move(candidates), hasty); });
    if (!simpler) {
      return;
    }
    const auto own = std::make_shared<Catalogue>();
    own->add([&] { return std::move(simpler); });
    const auto before = std::pair{std::exchange(catalogue_, own.get()), subject_};
    for (subject_ = 0; subject_ < own->size(); ++subject_) {
      if (regroup({{subject_}})) {
        simplified_ = own;
        return;
      }
    }
    std::tie(catalogue_, subject_) = before;
  }

  size_t items() const { return trial_.reproducer.launch ? trial_.reproducer.launch->range.items() : 0; }

  // Large steps first, since small launches have to cover all the work-items of the last one.
  void shrink_launch() {
    const auto shrink_to = [&](size_t most) {
      return most < items() && change([&](Arrangement& form) { form.options.most_in_launch = most; }) &&
             items() <= most;
    };
    shrink_to(4096);
    shrink_to(64);
    for (size_t most = 1; most < items() && !shrink_to(most); most *= 2) {
    }
    if (items() != 0 && !probe_.is_spent()) {
      dependence_.emplace_back(
          "work-items", items() == 1
                            ? "fails with a single one"
                            : formatted("fails with {} in groups of {}, and passes with the fewer that were tried",
                                        items(), trial_.reproducer.launch->range.group_text()));
    }
  }

  // To a version that more drivers have. A source that needs a later one would be refused for that, and rightly.
  void lower_language() {
    const Capabilities caps = capabilities_of(probe_.settings().device);
    for (const int language : {120, 300}) {
      const auto has_enough = [&](CaseId id) {
        const Needs needs = catalogue_->describe(id).all_needs();
        return needs.language <= language && (language >= 200 || !needs_2_0(needs));
      };
      const auto all_have_enough = [&](const Fusion& cases) { return std::ranges::all_of(cases, has_enough); };
      if (one().build.language == 0 && language < caps.highest_language() &&
          std::ranges::count(caps.languages, language) != 0 && std::ranges::all_of(form_.batch, all_have_enough) &&
          change([&](Arrangement& form) { form.build.emplace(one().build).language = language; })) {
        return;
      }
    }
  }

  // An edit may make the driver choose other sub-groups, for which the expected values do not hold. Then only the very
  // same wrong value shows that it is the same fault.
  void tidy() {
    const Result& before = trial_.result;
    const bool needs_same_value = one().needs.features.has(Feature::sub_groups);
    Probe own = probe_.hasty(kBuildsToTidy);
    trial_.reproducer = tidied(trial_.reproducer, own, [&](const Result& after) {
      const Mismatch first = before.mismatch.value_or(Mismatch{});
      const Mismatch now = after.mismatch.value_or(Mismatch{});
      const bool has_inverted_lanes = first.part != 0 || one().parts > 1;
      return is_same_failure(after, before) && before.mismatch.has_value() == after.mismatch.has_value() &&
             (now.expected.hex == first.expected.hex || has_inverted_lanes) &&
             (!needs_same_value || now.actual.hex == first.actual.hex);
    });
  }

  void vary_optimisation() {
    Arrangement form = form_;
    Build& build = form.build.emplace(form_.build.value_or(one().build));
    build.optimise = !build.optimise;
    Survey found;
    found.add(build.optimise ? "-cl-opt-disable" : "optimisation", trial_.result);
    found.add(build.optimise ? "optimisation" : "-cl-opt-disable", run(form, probe_).result);
    dependence_.emplace_back("build", found.text());
  }

  const Catalogue* catalogue_;
  std::shared_ptr<const Catalogue> simplified_;
  CaseId subject_;
  const Result& failure_;
  Probe& probe_;
  Arrangement form_;
  Trial trial_;
  std::vector<std::pair<std::string, std::string>> dependence_;
};

}  // namespace

std::optional<Reduction> reduce(const Catalogue& catalogue, const Batch& batch, CaseId subject, const Result& failure,
                                Probe& probe) {
  if (failure.status != Status::timeout || catalogue.describe(subject).fusing.is_sweep) {
    return Reducer(catalogue, subject, failure, probe).reduce(batch);
  }
  // A launch that hangs would take the whole limit at every step. Only the last form gets that.
  Probe hasty = probe.hasty(probe.builds_left());
  Reducer reducer(catalogue, subject, failure, hasty);
  std::optional<Reduction> reduction = reducer.reduce(batch);
  if (reduction && reduction->trial.reproducer.launch) {
    reduction->trial = reducer.run_again(probe);
  }
  return reduction && is_same_failure(reduction->trial.result, failure) ? reduction : std::nullopt;
}

}  // namespace gauntlet
