#include "report/symptom.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.h"
#include "model/device.h"

namespace gauntlet {
namespace {

constexpr size_t kLongestWords = 100;

std::string telling_words(const std::string& log) {
  static const RE2 telling(
      R"((?i)\berror\b|assert|panick|not find|not found|undefined|unresolved|unsupported|cannot\b[^\n]*(select|find)|fatal)");
  // Names of symbols, kernels and files, and numbers.
  static const RE2 particular(
      R"(_Z\w+|\bk[0-9a-f]{16}\w*|\btest\d+\w*|0x[0-9a-f]+|\.v?\d*[if]\d+|\S*/\S+|<\w+>|'[^']*'|"[^"]*"|\d+)");
  static const RE2 gaps(R"([\s:,(\[\])]+)");
  const std::vector<std::string> lines = split(log, '\n');
  for (size_t number = 0; number < lines.size(); ++number) {
    if (std::string line = lines[number]; RE2::PartialMatch(line, telling)) {
      // A line that ends with a place in the driver's source has its news in the next one.
      line += (line.ends_with(')') || line.ends_with(':')) && number + 1 < lines.size() ? ' ' + lines[number + 1] : "";
      RE2::GlobalReplace(&line, particular, " ");
      RE2::GlobalReplace(&line, gaps, " ");
      return printable(trimmed(line.substr(0, kLongestWords)));
    }
  }
  return "";
}

Look look_of(const Result& result, const Mismatch& mismatch) {
  const auto has = [](const char* word) {
    return [=](const ShownValue& value) { return value.decimal.ends_with(word); };
  };
  const std::array results{mismatch.expected, mismatch.actual};
  if (result.message.find(kDroppedStore) != std::string::npos) {
    return Look::dropped;
  }
  if (std::ranges::count(results, "0", &ShownValue::decimal) == 1 &&
      std::ranges::count(results, "-0", &ShownValue::decimal) == 1) {
    return Look::sign_of_zero;
  }
  if (std::ranges::any_of(mismatch.inputs, has("nan"))) {
    return Look::from_nan;
  }
  return std::ranges::any_of(results, has("nan")) || std::ranges::any_of(results, has("inf")) ? Look::not_finite
                                                                                              : Look::value;
}

}  // namespace

Symptom::Symptom(const Result& result) : kind(name_of(result.status)) {
  if (result.status == Status::warn || result.status == Status::error) {
    words = printable(result.message.substr(0, std::min(result.message.find_first_of(";\n"), kLongestWords)));
  } else if (result.mismatch) {
    kind = "wrong result";
    look = look_of(result, *result.mismatch);
    has_zero_operand = std::ranges::any_of(
        result.mismatch->inputs, [](const ShownValue& input) { return input.decimal == "0" || input.decimal == "-0"; });
    is_all_wrong = result.mismatch->wrong_lanes == result.checked_lanes;
  } else {
    kind = result.status == Status::fail && !result.message.empty()
               ? printable(result.message.substr(0, result.message.find_first_of(":;,\n")))
               : kind;
    words = result.checked_lanes == 0 && result.status != Status::timeout ? telling_words(result.log) : "";
  }
}

std::string Symptom::text() const {
  switch (look) {
    case Look::dropped:
      return "stores are dropped";
    case Look::sign_of_zero:
      return "a zero has the wrong sign";
    case Look::from_nan:
      return "wrong result for a NaN";
    default:
      return words.empty() ? kind : formatted("{}, \"{}\"", kind, words);
  }
}

std::string broken_rule(const Result& result) {
  if (result.status == Status::crash || result.status == Status::timeout ||
      result.message.starts_with(kAbortedLaunch)) {
    return "A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]";
  }
  if (const size_t anchor = result.rule.rfind('[');
      result.message.starts_with(kRefusedSource) && anchor != std::string::npos) {
    return "The source is valid, so it has to build. " + result.rule.substr(anchor);
  }
  if (result.message.starts_with(kStrayWrite)) {
    return "A kernel changes only the memory that its statements store to. [operators-assignment]";
  }
  return result.status == Status::error ? "" : result.rule;
}

}  // namespace gauntlet
