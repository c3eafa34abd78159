#pragma once

#include <array>
#include <span>
#include <string>

#include "base/template.h"
#include "families/expr/overload.h"
#include "kit/numbers.h"

namespace gauntlet {

// "a" to "d".
std::string operand_name(size_t operand);

// The value of `expression` as another type of the same width: by a cast for a scalar, by convert_T for a vector.
std::string converted_text(Type to, std::string_view expression);

// A row's text for one overload, with `operands` in the place of a to d. The placeholders, for a short4:
//   ${T} short4      ${E} short       ${U} ushort4     ${R} the result's type    ${TO_T} convert_short4
//   ${W} int4        ${WE} int        ${BITS} 16       ${MIN} and ${MAX}         ${TO_W} convert_int4
// For a scalar, ${TO_T} and ${TO_W} are casts.
std::string render(const Text& text, const Overload& overload, const std::array<std::string, kMaxOperands>& operands);

}  // namespace gauntlet
