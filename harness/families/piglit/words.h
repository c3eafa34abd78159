#pragma once

#include <span>

#include "families/piglit/file.h"

namespace gauntlet::piglit {

// The words of a value. Whatever is not as it should be throws Malformed, without a line.

std::vector<std::string_view> words_of(std::string_view text);

// Decimal, hexadecimal or octal, as in C.
uint64_t whole_number(std::string_view word);
double real_number(std::string_view word);
bool truth_value(std::string_view word);
std::optional<Type> type_named(std::string_view word);

// An integer is narrowed as by a cast, and a half is truncated.
uint64_t scalar_bits(std::string_view word, Scalar scalar);
// It reads back as the same bits, unless they are a NaN.
std::string scalar_word(uint64_t bits, Scalar scalar);

// For a message.
std::string in_quotes(std::string_view text);

}  // namespace gauntlet::piglit
