#pragma once

#include <span>
#include <string>

#include "base/template.h"
#include "base/types.h"

namespace gauntlet {

// A file of families/atomic/c/, embedded at build time. Each is a Judge's c_function.
std::string_view judge_part(std::string_view path);

}  // namespace gauntlet

namespace gauntlet::atomic {

// The entries of an array's initialiser, in lines.
std::string c_list(std::span<const uint64_t> bits);

// The judge's NAME, the type as C has it in T, and that of its bits in U.
Substitutions c_types(Scalar type, const std::string& judge);

}  // namespace gauntlet::atomic
