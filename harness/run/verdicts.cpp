#include "run/verdicts.h"

#include <algorithm>

#include "base/text.h"
#include "model/device.h"

namespace gauntlet {
namespace {

constexpr size_t kMostCasesOfIncident = 200;

Result result_of(const Blame& blame) {
  return {.status = blame.trouble.status,
          .message = blame.trouble.message,
          .log = blame.trouble.log,
          .was_built = blame.trouble.was_built,
          .rerun = blame.rerun};
}

std::vector<std::string> names_of(std::span<const CaseId> cases, const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const CaseId id : cases.first(std::min(cases.size(), kMostCasesOfIncident))) {
    names.push_back(catalogue.describe(id).name());
  }
  return names;
}

Result charge_of(const Blame& blame, CaseId id, const Catalogue& catalogue) {
  Result result = result_of(blame);
  if (blame.cause == Blame::Cause::cases_together) {
    std::vector<CaseId> others = blame.cases;
    std::erase(others, id);
    result.partners = names_of(others, catalogue);
    result.message += formatted("; only together with {}", join(result.partners, " and "));
  } else if (blame.cause == Blame::Cause::chance) {
    result.message += "; once only, so the cause may be any case of the program";
    result.rerun = Status::pass;
  }
  return result;
}

void name_spoiler(Result& result, std::optional<CaseId> spoiler, const Catalogue& catalogue) {
  if (spoiler) {
    result.partners = {catalogue.describe(*spoiler).name()};
    result.message += formatted("; only in one program with the kernel of {}", result.partners.front());
  } else {
    result.message += "; only beside other kernels of its program, though no single one was found, so its rerun passes";
  }
}

Result incident_of(const Blame& blame, std::span<const CaseId> selected, const Catalogue& catalogue, bool strict) {
  Result incident = result_of(blame);
  const bool is_of_size = blame.cause == Blame::Cause::size;
  const bool is_excused = is_of_size && (incident.status == Status::timeout ||
                                         incident.message.starts_with(kRefusedSource) || blame.trouble.lacks_resources);
  const bool is_advisory = std::ranges::all_of(blame.cases, [&](CaseId id) {
    Result alone = incident;
    complete(alone, catalogue.describe(id), strict);
    return alone.status == Status::warn;
  });
  incident.name = blame.cause == Blame::Cause::chance ? kChanceIncident : kSizeIncident;
  incident.status = is_excused || is_advisory ? Status::warn : incident.status;
  incident.partners = names_of(selected, catalogue);
  if (blame.cause == Blame::Cause::chance) {
    incident.message += "; it did not come again when its cases ran apart";
  } else {
    incident.message +=
        formatted("; only {}, here of {} cases",
                  is_of_size ? "for the size of a program"
                             : "with certain cases together, in a kernel far smaller than others that run",
                  blame.cases.size());
  }
  return incident;
}

}  // namespace

void complete(Result& result, const Case& one, bool strict) {
  result.name = one.name();
  if (result.status == Status::warn && strict) {
    result.status = Status::fail;
  }
  if (result.status == Status::error || result.status == Status::pass || result.status == Status::skip) {
    return;
  }
  result.since = one.since;
  if (!result.message.starts_with(kAbortedLaunch)) {
    result.rule = formatted("{} [{}]", one.rule.text, one.rule.anchor);
  }
  // Whatever its inputs are, the source is valid.
  const bool is_refused = result.message.starts_with(kRefusedSource);
  if (!strict && ((one.leniency == Leniency::any_failure && result.was_built) ||
                  (one.leniency == Leniency::refusal && is_refused))) {
    result.status = Status::warn;
  }
}

std::vector<Result> verdicts_of(Settled settled, std::span<const CaseId> selected, const Catalogue& catalogue,
                                bool strict) {
  std::multimap<CaseId, Result> incidents;
  for (const Blame& blame : settled.blames) {
    std::vector<CaseId> concerned;
    std::ranges::copy_if(blame.cases, std::back_inserter(concerned),
                         [&](CaseId id) { return std::ranges::count(selected, id) != 0; });
    const bool is_flake = blame.cause == Blame::Cause::chance && concerned.size() == 1 &&
                          !is_failure(settled.results[concerned.front()].status);
    if (blame.cause == Blame::Cause::each_case || blame.cause == Blame::Cause::cases_together || is_flake) {
      for (const CaseId id : concerned) {
        settled.results[id] = charge_of(blame, id, catalogue);
      }
    } else if (!concerned.empty()) {
      incidents.emplace(concerned.front(), incident_of(blame, concerned, catalogue, strict));
    }
  }
  for (const auto& [id, spoiler] : settled.spoilers) {
    name_spoiler(settled.results.at(id), spoiler, catalogue);
  }
  std::vector<Result> results;
  for (const CaseId id : selected) {
    Result& result = results.emplace_back(std::move(settled.results.at(id)));
    complete(result, catalogue.describe(id), strict);
    for (auto [next, end] = incidents.equal_range(id); next != end; ++next) {
      result.incidents.push_back(std::move(next->second));
    }
  }
  return results;
}

}  // namespace gauntlet
