#include "report/failure_text.h"

#include <algorithm>

#include "base/text.h"

namespace gauntlet {
namespace {

constexpr size_t kLabelWidth = 12;
constexpr size_t kLongestShownLog = 2000;

std::string labelled(std::string_view label, std::string_view text) {
  const std::string lines = join(split(text, '\n'), "\n" + std::string(kLabelWidth, ' '));
  return text.empty() ? "" : formatted("{:{}} {}\n", label, kLabelWidth - 1, lines);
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
  return text + value_line(mismatch.expected) + value_line(mismatch.actual) +
         labelled("differ", formatted("{} of {}", mismatch.wrong_lanes, counted(result.checked_lanes, "lane")));
}

}  // namespace

std::string rerun_command(const RunHeader& header, std::string_view case_name) {
  std::vector<std::string> words = header.rerun;
  words.emplace_back(case_name);
  std::ranges::transform(words, words.begin(), shell_word);
  return join(words, " ");
}

std::string failure_text(const RunHeader& header, const Result& result) {
  return labelled(name_of(result.status), result.message) +
         (result.mismatch ? mismatch_text(*result.mismatch, result) : "") + labelled("rule", result.rule) +
         labelled("log", capped(result.log, kLongestShownLog)) + labelled("rerun", rerun_command(header, result.name));
}

}  // namespace gauntlet
