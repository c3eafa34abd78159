#include "report/causes.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "model/case.h"
#include "report/findings.h"

namespace gauntlet {
namespace {

using Evidence = Triage::Evidence;

// A failure, and the word of its name that is blamed.
struct Charge {
  const Evidence* evidence;
  std::string word;
};
using Charges = std::vector<Charge>;

// What the members of one cause have in common. Without a family, it lies outside any one operation.
struct Key {
  std::string kind;
  std::string family;
  std::string setting;  // For the title, such as "with literals".
  std::string detail;

  auto operator<=>(const Key&) const = default;
};
using Groups = std::map<Key, Charges>;

constexpr const char* kWithLiterals = "with literals";

// Blames each failure on one of its suspects. First comes the family that most have, weighed by how seldom it passes.
std::map<std::string, Charges> by_suspect(const std::vector<const Evidence*>& failures, const Triage::Census& census) {
  std::map<std::string, Charges> open;
  std::map<std::string, size_t> left;
  for (const Evidence* failure : failures) {
    for (const Suspect& suspect : failure->name.suspects) {
      open[suspect.family].push_back({failure, suspect.word});
      ++left[suspect.family];
    }
  }
  const auto weight = [&](const auto& entry) {
    return static_cast<double>(entry.second * entry.second) / static_cast<double>(census.by_family.at(entry.first));
  };
  std::map<std::string, Charges> charged;
  for (std::set<const Evidence*> done; done.size() < failures.size();) {
    const std::string family = std::ranges::max_element(left, {}, weight)->first;
    for (const Charge& charge : open.at(family)) {
      if (done.insert(charge.evidence).second) {
        charged[family].push_back(charge);
        std::ranges::for_each(charge.evidence->name.suspects, [&](const Suspect& suspect) { --left[suspect.family]; });
      }
    }
  }
  return charged;
}

// One family's failures. Where a plain case fails, the fault is the library's, and it explains the other situations of
// that type. Otherwise it is the optimiser's, or that of a way to build.
class Splitter {
 public:
  Splitter(const Charges& charges, const Triage::Census& census) : charges_(charges) {
    for (const Charge& charge : charges) {
      const Circumstances& name = charge.evidence->name;
      if (!name.has_literals() ? name.build().empty() : name.words.back() != "initialiser") {
        usual_.emplace(name.test, name.element);
      }
      if (!name.is_program() && name.words.size() == 1 &&
          (name.words[0] == kPlainVariant || census.rows.contains({name.test, name.words[0]}))) {
        plain_[{name.element, name.words[0]}].insert(charge.evidence->symptom.look);
      }
    }
  }

  Groups split(const std::string& kind, const std::string& family) const {
    Groups parts;
    for (const Charge& charge : charges_) {
      parts[key_of(*charge.evidence)].push_back(charge);
    }
    gather_strays(parts);
    Groups named;
    for (auto& [key, members] : parts) {
      const auto all = [&, &charges = members](auto holds) {
        return std::ranges::all_of(charges, [&](const Charge& charge) { return holds(*charge.evidence); });
      };
      Key whole{kind, family, key.setting, key.kind + key.detail};
      if (key.kind == "lost" || (key.kind != "build" && key.kind != "plain" && all([](const Evidence& one) {
                                   return one.name.is_floating() && one.symptom.look == Look::dropped &&
                                          one.symptom.is_all_wrong;
                                 }))) {
        whole = {kind, "", kWithLiterals, "lost"};
      } else if (key.kind == "build") {
        whole = {kind, "", key.setting};
      } else if (key.kind != "plain" && all([](const Evidence& one) {
                   return one.name.is_floating() && one.name.has_literals() && one.symptom.has_zero_operand &&
                          one.symptom.look != Look::value;
                 })) {
        whole = {kind, "", "with a literal zero"};
      }
      std::ranges::move(members, std::back_inserter(named[whole]));
    }
    return named;
  }

 private:
  using Plain = std::map<std::pair<std::string, std::string>, std::set<Look>>;  // By element type and variant.

  Plain::const_iterator explanation_of(const Evidence& failure, const std::string& element) const {
    const auto of_row = plain_.find({element, failure.name.words.front()});
    const auto of_test = plain_.find({element, std::string(kPlainVariant)});
    // A second output is worked out by other code than the first.
    const bool is_own_row =
        of_row != plain_.end() &&
        std::ranges::find_first_of(of_row->second, of_test == plain_.end() ? std::set<Look>() : of_test->second) ==
            of_row->second.end() &&
        failure.name.words.front().starts_with("second");
    return is_own_row || of_test == plain_.end() ? of_row : of_test;
  }

  Key key_of(const Evidence& failure) const {
    const Circumstances& name = failure.name;
    const Look look = failure.symptom.look;
    // A library has other code for 64-bit integers.
    const bool is_wide = !name.is_floating() && failure.result.name.find("long") != std::string::npos;
    const auto plain = explanation_of(failure, name.is_program() && is_wide ? "long" : name.element);
    const bool is_explained = plain != plain_.end();
    if (name.is_floating() && name.has_literals() && !name.is_program()) {
      if (look == Look::dropped ||
          (look == Look::from_nan && failure.result.mismatch->expected.decimal.ends_with("nan") &&
           !(is_explained && plain->second.contains(look)))) {
        return {.kind = "lost"};
      }
      if (look == Look::from_nan && is_explained && !plain->second.contains(look)) {
        return {.kind = "literal", .setting = kWithLiterals};
      }
    }
    const bool is_special = !name.is_program() && !usual_.contains({name.test, name.element});
    if (is_special && !is_explained && name.words.back() == "initialiser") {
      return {.kind = "initialiser", .setting = "in an initialiser"};
    }
    if (is_explained && !(is_special && name.build() == "denorms_are_zero")) {
      return {.kind = "plain",
              .detail = formatted("{} {} {}", plain->first.second == kPlainVariant, is_wide,
                                  plain->second == std::set{Look::sign_of_zero})};
    }
    if (!name.is_program() && name.has_literals()) {
      return {.kind = "literal", .setting = kWithLiterals};
    }
    return name.is_program() || name.build().empty() ? Key{.kind = "other"}
                                                     : Key{.kind = "build", .setting = "under " + name.build()};
  }

  // The default level takes a sample, so a fault that needs no certain situation shows in a few of each kind.
  static void gather_strays(Groups& parts) {
    const auto size_if_plain = [](const auto& part) { return part.first.kind == "plain" ? part.second.size() : 0; };
    const auto largest = std::ranges::max_element(parts, {}, size_if_plain);
    const bool has_plain = largest->first.kind == "plain";
    const auto is_stray = [&](const auto& part) {
      return has_plain ? part.first.kind == "other"
                       : part.first.kind != "lost" && part.first.kind != "initialiser" &&
                             !part.first.setting.ends_with("denorms_are_zero");
    };
    if (has_plain || std::ranges::count_if(parts, is_stray) > 1) {
      Charges strays;
      for (const auto& part : parts) {
        strays.insert(strays.end(), part.second.begin(), is_stray(part) ? part.second.end() : part.second.begin());
      }
      std::erase_if(parts, is_stray);
      std::ranges::move(strays, std::back_inserter(has_plain ? largest->second : parts[{.kind = "other"}]));
    }
  }

  const Charges& charges_;
  Plain plain_;
  // The tests and element types that fail outside an initialiser, and when they are built in the usual way.
  std::set<std::pair<std::string, std::string>> usual_;
};

// The easiest failure to read is of a scalar from a buffer.
auto complexity(const Charge& charge) {
  const std::string_view name = charge.evidence->result.name;
  const bool is_vector = std::isdigit(name[name.rfind('/') - 1]) != 0;
  const Symptom& symptom = charge.evidence->symptom;
  return std::tuple(symptom.look == Look::dropped && symptom.is_all_wrong, !name.ends_with("/buffer"),
                    charge.evidence->name.is_program(), is_vector, name.size(), name);
}

// The most common ones, as in "sin, cos and 3 more".
std::string most_common(const Charges& charges, size_t most, std::string (*word_of)(const Charge&)) {
  std::map<std::string, size_t> counts;
  std::ranges::for_each(charges, [&](const Charge& charge) { ++counts[word_of(charge)]; });
  std::vector<std::string> words;
  std::ranges::transform(counts, std::back_inserter(words), [](const auto& entry) { return entry.first; });
  std::ranges::stable_sort(words, std::greater{}, [&](const std::string& word) { return counts.at(word); });
  if (words.size() > most) {
    words.resize(most - 1);
    words.push_back(formatted("{} more", counts.size() - words.size()));
  }
  return words.size() == 1 ? words[0]
                           : formatted("{} and {}", join(std::span(words).first(words.size() - 1), ", "), words.back());
}

std::string title_of(const Key& key, const Charges& charges) {
  const Evidence& first = *charges.front().evidence;
  const bool has_types = !first.name.test.starts_with("flow_") && first.name.element != "piglit" &&
                         first.name.element != "seed" && !first.name.test.starts_with(first.name.element);
  const bool is_alike = std::ranges::count(charges, first.symptom.look,
                                           [](const Charge& charge) { return charge.evidence->symptom.look; }) *
                            2 >
                        std::ssize(charges);
  const bool is_nest = first.name.test.starts_with("flow_") && !charges.front().word.starts_with("flow_");
  return formatted(
      "{}{}{}{}: {}", is_nest ? "control flow with " : "",
      most_common(charges, 3, [](const Charge& charge) { return charge.word; }),
      has_types ? " of " + most_common(charges, 3, [](const Charge& charge) { return charge.evidence->name.element; })
                : "",
      key.setting.empty() ? "" : " " + key.setting, is_alike ? first.symptom.text() : first.symptom.kind);
}

}  // namespace

void Triage::add(const Result& result) {
  if (result.status == Status::skip) {
    return;
  }
  Circumstances name = reader_.read(result.name);
  std::ranges::for_each(name.suspects, [&](const Suspect& suspect) { ++census_.by_family[suspect.family]; });
  if (name.words.size() > 1 && !name.is_program()) {
    census_.rows.emplace(name.test, name.words.front());
  }
  if (result.status != Status::pass) {
    Result& kept = wrong_.emplace_back(Evidence{result, Symptom(result), std::move(name)}).result;
    kept.log = {};
    kept.incidents = {};
  }
}

std::vector<Cause> Triage::causes(const std::map<std::string, std::string>& given) const {
  constexpr const char* kGiven = "given";
  Groups groups;
  std::map<std::string, std::vector<const Evidence*>> silent;  // By their kind. The driver said nothing of them.
  for (const Evidence& failure : wrong_) {
    const auto listed = given.find(failure.result.name);
    if (const std::string& title = listed == given.end() ? failure.result.cause : listed->second; !title.empty()) {
      groups[{.kind = kGiven, .detail = title}].push_back({&failure});
    } else if (!failure.symptom.words.empty()) {
      groups[{.kind = failure.symptom.kind, .detail = failure.symptom.words}].push_back({&failure, failure.name.test});
    } else {
      silent[failure.symptom.kind].push_back(&failure);
    }
  }
  for (const auto& [kind, failures] : silent) {
    for (const auto& [family, charges] : by_suspect(failures, census_)) {
      for (auto& [key, members] : Splitter(charges, census_).split(kind, family)) {
        std::ranges::move(members, std::back_inserter(groups[key]));
      }
    }
  }
  const ShippedFindings shipped(groups.empty() ? "" : platform_);
  std::vector<Cause> causes;
  std::map<std::string, size_t> uses;
  for (auto& [key, charges] : groups) {
    std::ranges::sort(charges, {}, complexity);
    std::vector<const Result*> results;
    std::ranges::transform(charges, std::back_inserter(results),
                           [](const Charge& charge) { return &charge.evidence->result; });
    const std::string title = key.kind == kGiven ? key.detail : title_of(key, charges);
    const size_t use = ++uses[title];
    Cause& cause = causes.emplace_back(Cause{use == 1 ? title : formatted("{} ({})", title, use),
                                             broken_rule(*results.front()), shipped.matching(results)});
    std::ranges::transform(results, std::back_inserter(cause.cases), &Result::name);
  }
  std::ranges::sort(causes, [](const Cause& one, const Cause& other) {
    return std::pair(other.cases.size(), one.title) < std::pair(one.cases.size(), other.title);
  });
  return causes;
}

const Result& Triage::first_of(const Cause& cause) const {
  return std::ranges::find(wrong_, cause.cases.front(), [](const Evidence& failure) { return failure.result.name; })
      ->result;
}

}  // namespace gauntlet
