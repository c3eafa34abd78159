#include "report/causes.h"

#include <set>

#include "base/text.h"
#include "model/case.h"

namespace gauntlet {

namespace {

std::string symptom(const Result& result) {
  return formatted("{} {}", name_of(result.status), result.checked_lanes == 0);
}

std::string symptom_by_size(const Result& result) {
  return formatted("{} {}", symptom(result), parse_case_name(result.name).type.find("long") != std::string::npos);
}

std::set<std::string> plain_failures(const Group& group) {
  std::set<std::string> symptoms;
  for (const Result* result : group.members) {
    if (result->name.ends_with("/buffer")) {
      symptoms.insert(symptom_by_size(*result));
    }
  }
  return symptoms;
}

// A fault that shows in the plain case is the library's, which has other code for 64 bits. Otherwise it is the
// optimiser's, which has other code for literals.
std::string kind_of(const Result& result, const std::set<std::string>& plainly_wrong) {
  if (plainly_wrong.contains(symptom_by_size(result))) {
    return symptom_by_size(result);
  }
  const std::string variant = parse_case_name(result.name).variant;
  return symptom(result) +
         (variant.find("literal") != std::string::npos || variant.ends_with("initialiser") ? " literal" : "");
}

// What the driver said when it gave up, without its numbers.
std::string last_words(const Result& result) {
  std::string words = result.checked_lanes == 0 ? result.log : "";
  std::erase_if(words, [](unsigned char letter) { return std::isdigit(letter) != 0; });
  return words;
}

}  // namespace

std::vector<Cause> likely_causes(const std::vector<Group>& groups) {
  std::vector<std::pair<size_t, Cause>> ranked;
  std::map<std::string, size_t> places;
  for (size_t index = 0; index < groups.size(); ++index) {
    const std::set<std::string> plainly_wrong = plain_failures(groups[index]);
    size_t rank = 0;
    for (const Result* result : groups[index].members) {
      if (result->status == Status::error) {
        continue;
      }
      const std::string own = formatted("{} {}", index, kind_of(*result, plainly_wrong));
      const auto said = places.find(last_words(*result));
      const size_t place = places.try_emplace(own, said != places.end() ? said->second : ranked.size()).first->second;
      if (place == ranked.size()) {
        ranked.emplace_back(rank++, Cause{});
      }
      if (!last_words(*result).empty()) {
        places.try_emplace(last_words(*result), place);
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
