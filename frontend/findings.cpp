#include "frontend/findings.h"

#include <algorithm>

#include "app/reproducers.h"
#include "base/text.h"
#include "families/program/family.h"
#include "frontend/catalogues.h"
#include "report/failure_text.h"

namespace gauntlet {

Findings::Findings(Session& session) : session_(session) {
  const auto& statuses = session.gate().baseline.statuses;
  Query listed;
  std::ranges::transform(statuses, std::back_inserter(listed.patterns), [](const auto& entry) { return entry.first; });
  if (!listed.patterns.empty()) {
    const Catalogue areas = catalogue_of({});
    // A crash costs so much that it pays to avoid its kin too, though they may have other faults.
    std::map<std::string_view, std::vector<hunt::Traits>> crashes_of_test;
    for (const CaseId id : select_cases(areas, listed).cases) {
      const Case one = areas.describe(id);
      const std::optional<program::Tree> tree = program::tree_of(areas, id, session.options().seed);
      const hunt::Traits traits = tree ? hunt::traits_of_fault(*tree) : hunt::traits_of(one);
      avoided_.insert(traits);
      if (const auto entry = statuses.find(one.name()); entry != statuses.end() && entry->second == Status::crash) {
        avoided_.insert(hunt::generalised(traits, crashes_of_test[one.test]));
        crashes_of_test[one.test].push_back(traits);
      }
    }
  }
}

bool Findings::is_likely_known(const program::Tree& tree) const {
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

Findings::Reduced Findings::reduced(const Catalogue& catalogue, const Failure& failure, Device& device) const {
  Probe probe(device, session_.supervisor().settings(), kBuildsForReproducer);
  std::optional<Reduction> reduction = reduce(catalogue, {{failure.id}}, failure.id, failure.result, probe);
  return {reduction && reduction->simplified ? program::tree_of(*reduction->simplified, reduction->id, 0).value()
                                             : failure.tree,
          std::move(reduction)};
}

std::optional<std::string> Findings::keep(const Failure& failure, const Reduced& small) {
  const std::string summary = hunt::summary_of(small.tree);
  if (!small.reduction) {
    unreduced_.push_back(failure.result.name);
    return formatted("{} does not fail in a program of its own.", failure.result.name);
  }
  if (const auto same = std::ranges::find(findings_, summary, &Finding::summary); same != findings_.end()) {
    same->cases.push_back(failure.result.name);
    avoided_.insert(hunt::traits_of_fault(small.tree));
    return std::nullopt;
  }
  Finding finding{summary, hunt::generalised(hunt::traits_of_fault(small.tree), reduced_traits_),
                  failure.result.status};
  finding.text =
      labelled("kernel", trimmed(small.reduction->trial.reproducer.kernel.text())) + reduction_text(*small.reduction);
  finding.cases = {failure.result.name};
  if (session_.options().reproducers) {
    session_.supervisor().share_out(1, [&](size_t /*task*/, Device& device) {
      finding.reproducer = write_reproducer(session_, *small.reduction, device);
    });
  }
  reduced_traits_.push_back(hunt::traits_of_fault(small.tree));
  avoided_.insert(finding.traits);

  findings_.push_back(std::move(finding));
  return formatted("Found: {}, in {}.", summary, failure.result.name);
}

std::vector<std::string> Findings::add(const Catalogue& catalogue, std::vector<Failure> failures,
                                       const std::function<bool()>& may_go_on) {
  const auto is_explained = [&](const Failure& failure) {
    Finding* finding = explaining(hunt::traits_of(failure.tree), failure.result.status);
    if (finding != nullptr) {
      finding->cases.push_back(failure.result.name);
    }
    return finding != nullptr;
  };
  std::ranges::sort(failures, {}, [](const Failure& failure) {
    return std::tuple(failure.result.status == Status::timeout, count_statements(failure.tree), failure.id);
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
      ahead.at(wave[task]) = reduced(catalogue, failures[wave[task]], device);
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

std::map<std::string, std::string> Findings::summaries() const {
  std::map<std::string, std::string> all;
  for (const Finding& finding : findings_) {
    std::ranges::for_each(finding.cases, [&](const std::string& name) { all[name] = finding.summary; });
  }
  return all;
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
