#pragma once

#include "families/piglit/file.h"

namespace gauntlet::piglit {

inline constexpr size_t kLargestBuffer = size_t{64} << 20;
inline constexpr size_t kMostArguments = 1024;

// The value of an arg_in or arg_out. Throws Malformed, without a line.
Data parse_data(std::string_view text, bool is_output);
std::string data_text(const Data& data);

// As the values lie in memory. Not for `random` or NULL.
Bytes bytes_of_data(const Data& data);

}  // namespace gauntlet::piglit
