#include "report/failure_text.h"

#include <algorithm>

#include "base/text.h"
#include "report/sightings.h"

namespace gauntlet {
namespace {

constexpr size_t kLabelWidth = 12;
constexpr size_t kLongestShownLog = 2000;
constexpr size_t kLinesOfWarnings = 4;

// Beside a wrong result, the log is of a build that succeeded, and is seldom the cause.
std::string shown_log(const Result& result) {
  const std::vector<std::string> lines = split(result.log, '\n');
  if (result.checked_lanes == 0 || lines.size() <= kLinesOfWarnings) {
    return capped(result.log, result.checked_lanes == 0 ? kLongestShownLog : 400);
  }
  return formatted("{}\n({} more in the journal)", capped(join(std::span(lines).first(kLinesOfWarnings), "\n"), 400),
                   counted(lines.size() - kLinesOfWarnings, "line"));
}

std::string value_line(const ShownValue& value) {
  return labelled(value.name, formatted("{} ({})", value.decimal, value.hex));
}

std::string mismatch_text(const Mismatch& mismatch, const Result& result) {
  std::string text = labelled("expression", mismatch.expression);
  text += labelled(
      "where", formatted("lane {} of work-item {}, in groups of {}", mismatch.lane, mismatch.work_item, result.group));
  for (const ShownValue& input : mismatch.inputs) {
    text += value_line(input);
  }
  return text + value_line(mismatch.expected) + labelled("accepted", mismatch.accepted) + value_line(mismatch.actual) +
         labelled("error", mismatch.error ? error_text(*mismatch.error) : "") +
         labelled("differ", formatted("{} of {}", mismatch.wrong_lanes, counted(result.checked_lanes, "lane")));
}

}  // namespace

std::string error_text(const UlpError& error) {
  if (error.ulps == 0) {
    return "only the sign of the zero is wrong";
  }
  return formatted("{:.4g} ulp, and {}", error.ulps,
                   error.bound == 0 ? "it has to be correctly rounded" : formatted("the bound is {:.4g}", error.bound));
}

std::string labelled(std::string_view label, std::string_view text) {
  const std::string lines = join(split(text, '\n'), "\n" + std::string(kLabelWidth, ' '));
  return text.empty() ? "" : formatted("{:{}} {}\n", label, kLabelWidth - 1, lines);
}

std::string rerun_command(const RunHeader& header, std::string_view case_name, std::span<const std::string> partners) {
  std::vector<std::string> words = header.rerun;
  words.emplace_back(case_name);
  for (const std::string& partner : partners) {
    if (!header.rerun.empty() && header.rerun.back() == "--case") {
      words.push_back(header.rerun.back());
    }
    words.push_back(partner);
  }
  std::ranges::transform(words, words.begin(), shell_word);
  return join(words, " ");
}

std::string_view outcome_of(const Result& result) {
  switch (verdict_of(result)) {
    case Verdict::known:
      return "known";
    case Verdict::unexpected_pass:
      return "unexpected_pass";
    case Verdict::listed_flake:
      return "listed_flake";
    default:
      return result.is_flake() ? "flake" : name_of(result.status);
  }
}

std::string failure_facts(const Result& result) {
  return labelled(name_of(result.status), result.message) +
         (result.mismatch ? mismatch_text(*result.mismatch, result) : "") + sightings_text(result.sightings) +
         labelled("rule", result.rule) + labelled("log", shown_log(result));
}

std::string failure_text(const RunHeader& header, const Result& result) {
  if (result.is_incident()) {
    constexpr size_t kCasesShown = 3;
    const auto some = std::span(result.partners).first(std::min(result.partners.size(), kCasesShown));
    return failure_facts(result) +
           labelled("near", join(some, " ") + (result.partners.size() > kCasesShown ? " ..." : ""));
  }
  const char* const how = result.message.ends_with(kOnlyAwayFromHome)
                              ? "a rerun by name has its own kernel, so repeat this run's command to see it again"
                              : "it passed when the same program ran again";
  return failure_facts(result) + labelled("known as", result.known_as) +
         labelled("flake", result.is_flake() ? how : "") +
         labelled("rare", result.is_racy && result.passed_again()
                              ? "the next try passed, but work-items race here, and one wrong outcome proves the fault"
                              : "") +
         labelled("rerun", rerun_command(header, result.name, result.partners)) +
         labelled("reproducer", result.reproducer);
}

}  // namespace gauntlet
