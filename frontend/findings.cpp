#include "frontend/findings.h"

#include <algorithm>

#include "app/reproducers.h"
#include "base/text.h"
#include "families/hunt/simplify.h"
#include "frontend/catalogues.h"
#include "report/failure_text.h"

namespace gauntlet {

namespace {

constexpr int kBuildsForProgram = 200;
constexpr size_t kCandidatesInBuild = 12;

hunt::FailingTree with_failing_lane(const hunt::Tree& tree, const Result& result) {
  return result.mismatch ? hunt::FailingTree{tree, std::stoull(result.mismatch->work_item), result.mismatch->lane}
                         : hunt::FailingTree{tree};
}

// Candidates share builds, unless the failure is one that would spoil a build for all.
std::optional<hunt::FailingTree> first_failing(const Failure& failure, std::span<const hunt::Tree> candidates,
                                               Probe& probe) {
  const size_t step = failure.result.checked_lanes != 0 ? kCandidatesInBuild : 1;
  for (size_t start = 0; start < candidates.size() && !probe.is_spent(); start += step) {
    const std::span<const hunt::Tree> some = candidates.subspan(start, std::min(step, candidates.size() - start));
    const Catalogue catalogue =
        hunt::catalogue_of(std::vector(some.size(), failure.program), {some.begin(), some.end()});
    Batch batch;
    for (CaseId id = 0; id < catalogue.size(); ++id) {
      batch.push_back({id});
    }
    const Program program = assemble(catalogue, {batch}, probe.settings());
    for (size_t index = 0; index < some.size(); ++index) {
      if (const Result result = probe.run(program, index).result; is_same_failure(result, failure.result)) {
        return with_failing_lane(some[index], result);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Findings::Findings(Session& session) : session_(session) {
  Query listed;
  std::ranges::transform(session.gate().baseline.statuses, std::back_inserter(listed.patterns),
                         [](const auto& entry) { return entry.first; });
  if (!listed.patterns.empty()) {
    const Catalogue areas = catalogue_of({});
    for (const CaseId id : select_cases(areas, listed).cases) {
      avoided_.insert(hunt::traits_of(areas.describe(id)));
    }
  }
}

bool Findings::is_likely_known(const hunt::Tree& tree) const {
  const hunt::Traits traits = hunt::traits_of(tree);
  return std::ranges::any_of(
      avoided_, [&](const hunt::Traits& known) { return !known.empty() && std::ranges::includes(traits, known); });
}

Findings::Finding* Findings::explaining(const hunt::Traits& traits, Status status) {
  const auto found = std::ranges::find_if(findings_, [&](const Finding& finding) {
    return finding.status == status && !finding.traits.empty() && std::ranges::includes(traits, finding.traits);
  });
  return found == findings_.end() ? nullptr : &*found;
}

Findings::Reduced Findings::reduced(const Failure& failure, Device& device) const {
  Probe probe(device, session_.supervisor().settings(), kBuildsForProgram);
  const auto oracle = [&](std::span<const hunt::Tree> candidates) { return first_failing(failure, candidates, probe); };
  const hunt::Tree tree = hunt::simplified(with_failing_lane(failure.tree, failure.result), oracle).tree;
  Reduced small{tree, hunt::catalogue_of({&failure.program, 1}, {tree})};
  Probe last(device, session_.supervisor().settings(), kBuildsForReproducer);
  small.reduction = reduce(small.catalogue, {{0}}, 0, failure.result, last);
  return small;
}

std::optional<std::string> Findings::keep(const Failure& failure, const Reduced& small) {
  const std::string summary = hunt::summary_of(small.tree);
  if (!small.reduction) {
    unreduced_.push_back(failure.result.name);
    return formatted("{} does not fail in a program of its own.", failure.result.name);
  }
  if (const auto same = std::ranges::find(findings_, summary, &Finding::summary); same != findings_.end()) {
    same->cases.push_back(failure.result.name);
    avoided_.insert(hunt::traits_of(small.tree));
    return std::nullopt;
  }
  Finding finding{summary, hunt::generalised(hunt::traits_of(small.tree), reduced_traits_), failure.result.status};
  finding.text =
      labelled("kernel", trimmed(small.reduction->trial.reproducer.kernel.text())) + reduction_text(*small.reduction);
  finding.cases = {failure.result.name};
  if (session_.options().reproducers) {
    session_.supervisor().share_out(1, [&](size_t /*task*/, Device& device) {
      finding.reproducer = write_reproducer(session_, *small.reduction, device);
    });
  }
  reduced_traits_.push_back(hunt::traits_of(small.tree));
  avoided_.insert(finding.traits);

  findings_.push_back(std::move(finding));
  return formatted("Found: {}, in {}.", summary, failure.result.name);
}

std::vector<std::string> Findings::add(std::vector<Failure> failures, const std::function<bool()>& may_go_on) {
  const auto is_explained = [&](const Failure& failure) {
    Finding* finding = explaining(hunt::traits_of(failure.tree), failure.result.status);
    if (finding != nullptr) {
      finding->cases.push_back(failure.result.name);
    }
    return finding != nullptr;
  };
  std::ranges::sort(failures, {}, [](const Failure& failure) {
    return std::pair(failure.tree.nodes.size(), failure.program.number);
  });
  std::vector<std::string> news;
  std::map<size_t, Reduced> ahead;  // Idle workers reduce the next ones, in case those turn out to be needed.
  for (size_t next = 0; next < failures.size(); ++next) {
    if (is_explained(failures[next])) {
      continue;
    }
    if (findings_.size() == kMostReproducers || (!ahead.contains(next) && !may_go_on())) {
      unreduced_.push_back(failures[next].result.name);
      continue;
    }
    std::vector<size_t> wave;
    for (size_t later = next;
         later < failures.size() && wave.size() < session_.supervisor().jobs() && !ahead.contains(next); ++later) {
      if (explaining(hunt::traits_of(failures[later].tree), failures[later].result.status) == nullptr) {
        wave.push_back(later);
      }
    }
    std::ranges::for_each(wave, [&](size_t index) { ahead.try_emplace(index); });
    session_.supervisor().share_out(wave.size(), [&](size_t task, Device& device) {
      ahead.at(wave[task]) = reduced(failures[wave[task]], device);
    });
    if (std::optional<std::string> line = keep(failures[next], ahead.at(next))) {
      news.push_back(std::move(*line));
    }
  }
  return news;
}

std::string Findings::report() const {
  const RunHeader header = session_.header(0, 0);
  std::string text = findings_.empty() ? "" : "\nDistinct failures, reduced:\n";
  for (const Finding& finding : findings_) {
    const std::string details = finding.text + labelled("rerun", rerun_command(header, finding.cases.front())) +
                                labelled("reproducer", finding.reproducer);
    text += formatted("\n{}: {}\n    {}\n", finding.summary, counted(finding.cases.size(), "program"),
                      join(split(trimmed(details), '\n'), "\n    "));
  }
  return text + (unreduced_.empty() ? ""
                                    : formatted("\nNot reduced: {}, such as {}.\n",
                                                counted(unreduced_.size(), "program"), unreduced_.front()));
}

std::map<std::string, std::string> Findings::reproducers() const {
  std::map<std::string, std::string> paths;
  for (const Finding& finding : findings_) {
    for (const std::string& name : finding.reproducer.empty() ? std::vector<std::string>{} : finding.cases) {
      paths[name] = finding.reproducer;
    }
  }
  return paths;
}

}  // namespace gauntlet
