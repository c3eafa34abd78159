#include "families/piglit/words.h"

#include <charconv>
#include <cmath>

#include "base/floating.h"
#include "base/text.h"

namespace gauntlet::piglit {

namespace {

std::string_view without_sign(std::string_view word) {
  return word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr size_t kLongestQuote = 60;
  return formatted("'{}{}'", text.substr(0, kLongestQuote), text.size() > kLongestQuote ? "..." : "");
}

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view kBlank = " \t";
  std::vector<std::string_view> words;
  for (size_t start = text.find_first_not_of(kBlank); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(kBlank, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBlank, end);
  }
  return words;
}

uint64_t whole_number(std::string_view word) {
  std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
  const bool is_hex = digits.starts_with("0x") || digits.starts_with("0X");
  const int base = is_hex ? 16 : digits.starts_with('0') ? 8 : 10;
  digits.remove_prefix(is_hex ? 2 : 0);
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
  if (error != std::errc() || end != digits.end()) {
    throw Malformed(formatted("{} is not {} from 0 to 2^64 - 1", in_quotes(word),
                              base == 8 ? "an octal number" : "a whole number"));
  }
  return number;
}

double real_number(std::string_view word) {
  const std::string digits = lower_case(without_sign(word));
  const bool is_named = digits == "nan" || digits == "inf" || digits == "infinity";
  const std::string terminated(word);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (end != terminated.c_str() + terminated.size() ||
      (!is_named && std::isdigit(static_cast<unsigned char>(digits[0])) == 0)) {
    throw Malformed(formatted("{} is not a number such as 1, 0.5, 1.5e-3, 0x1.8p3, inf or nan", in_quotes(word)));
  }
  return number;
}

bool truth_value(std::string_view word) {
  if (word != "0" && word != "1" && word != "true" && word != "false") {
    throw Malformed(formatted("{} is not true, false, 1 or 0", in_quotes(word)));
  }
  return word == "1" || word == "true";
}

std::optional<Type> type_named(std::string_view word) {
  for (size_t scalar = 0; scalar < kScalarInfo.size(); ++scalar) {
    for (const int width : kWidths) {
      if (const Type type{static_cast<Scalar>(scalar), width};
          word.starts_with(name_of(type.element)) && type.name() == word) {
        return type;
      }
    }
  }
  return std::nullopt;
}

uint64_t scalar_bits(std::string_view word, Scalar scalar) {
  if (is_floating(scalar)) {
    return floating_bits(real_number(word), scalar,
                         scalar == Scalar::f16 ? Rounding::toward_zero : Rounding::nearest_even);
  }
  const bool is_negative = word.starts_with('-');
  if (is_negative && !is_signed(scalar)) {
    throw Malformed(formatted("{} is negative, and {} is unsigned", in_quotes(word), name_of(scalar)));
  }
  const uint64_t magnitude = whole_number(is_negative && !word.starts_with("-+") ? word.substr(1) : word);
  return lane_bits(is_negative ? -magnitude : magnitude, scalar);
}

std::string scalar_word(uint64_t bits, Scalar scalar) {
  if (is_floating(scalar)) {
    return formatted("{}", floating_value(bits, scalar));
  }
  // Large unsigned numbers are most often patterns of bits.
  return is_signed(scalar) || bits < 0x10000 ? decimal_text(bits, scalar) : hex_text(bits, scalar);
}

}  // namespace gauntlet::piglit
