#include "report/causes.h"

#include <set>

#include "model/select.h"

namespace gauntlet {

namespace {

using CasesByName = std::map<std::string, Case>;

CasesByName cases_of(const std::vector<Group>& groups, const Catalogue& catalogue) {
  Query query;
  for (const Group& group : groups) {
    std::ranges::transform(group.members, std::back_inserter(query.patterns), &Result::name);
  }
  CasesByName cases;
  for (const CaseId id : groups.empty() ? std::vector<CaseId>() : select_cases(catalogue, query).cases) {
    const Case one = catalogue.describe(id);
    cases.emplace(one.name(), one);
  }
  return cases;
}

// A fault that shows in the plain case is the library's, which has other code for 64 bits. Otherwise it is the
// optimiser's, which has other code for literals.
enum class Culprit : uint8_t { library, library_of_64_bits, optimiser, optimiser_of_literals };

struct Symptom {
  Status status;
  bool has_values;
  Culprit culprit;

  auto operator<=>(const Symptom&) const = default;
};

Symptom as_fault_of_library(const Result& result, const Case& one) {
  return {result.status, result.checked_lanes != 0,
          bits_of(one.type.element) == 64 ? Culprit::library_of_64_bits : Culprit::library};
}

Symptom symptom_of(const Result& result, const Case& one, const std::set<Symptom>& of_plain_cases) {
  Symptom symptom = as_fault_of_library(result, one);
  if (!of_plain_cases.contains(symptom)) {
    symptom.culprit =
        one.variant.literals == Variant::Literals::none ? Culprit::optimiser : Culprit::optimiser_of_literals;
  }
  return symptom;
}

std::set<Symptom> plain_symptoms(const Group& group, const CasesByName& cases) {
  std::set<Symptom> symptoms;
  for (const Result* result : group.members) {
    if (const Case& one = cases.at(result->name); one.variant.is_plain()) {
      symptoms.insert(as_fault_of_library(*result, one));
    }
  }
  return symptoms;
}

// What the driver said when it gave up, without its numbers.
std::string last_words(const Result& result) {
  std::string words = result.checked_lanes == 0 ? result.log : "";
  std::erase_if(words, [](unsigned char letter) { return std::isdigit(letter) != 0; });
  return words;
}

}  // namespace

std::vector<Cause> likely_causes(const std::vector<Group>& groups, const Catalogue& catalogue) {
  const CasesByName cases = cases_of(groups, catalogue);
  std::vector<std::pair<size_t, Cause>> ranked;
  std::map<std::string, size_t> by_last_words;
  for (const Group& group : groups) {
    const std::set<Symptom> of_plain_cases = plain_symptoms(group, cases);
    std::map<Symptom, size_t> by_symptom;
    size_t rank = 0;
    for (const Result* result : group.members) {
      if (result->status == Status::error) {
        continue;
      }
      const auto said = by_last_words.find(last_words(*result));
      const size_t place = by_symptom
                               .try_emplace(symptom_of(*result, cases.at(result->name), of_plain_cases),
                                            said != by_last_words.end() ? said->second : ranked.size())
                               .first->second;
      if (place == ranked.size()) {
        ranked.emplace_back(rank++, Cause{});
      }
      if (!last_words(*result).empty()) {
        by_last_words.try_emplace(last_words(*result), place);
      }
      ranked[place].second.push_back(result);
    }
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<size_t, Cause>::first);
  std::vector<Cause> causes;
  std::ranges::transform(ranked, std::back_inserter(causes), &std::pair<size_t, Cause>::second);
  return causes;
}

}  // namespace gauntlet
