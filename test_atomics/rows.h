#pragma once

#include "families/atomic/row.h"

namespace gauntlet::atomics {

using namespace atomic;

Rows legacy_rows();
Rows c11_rows();

// What the functions of both kinds do. Signed integers wrap.
inline constexpr Effect kAdd{"(${T})((${U})r + (${U})a)", [](const Operands& in) { return in.r + in.a; }};
inline constexpr Effect kSubtract{"(${T})((${U})r - (${U})a)", [](const Operands& in) { return in.r - in.a; }};
inline constexpr Effect kAnd{"r & a", [](const Operands& in) { return in.r & in.a; }, Pattern::clearing};
inline constexpr Effect kOr{"r | a", [](const Operands& in) { return in.r | in.a; }, Pattern::setting};
inline constexpr Effect kXor{"r ^ a", [](const Operands& in) { return in.r ^ in.a; }};
inline constexpr Effect kMin{"a < r ? a : r", [](const Operands& in) { return std::min(in.r, in.a); },
                             Pattern::falling};
inline constexpr Effect kMax{"a > r ? a : r", [](const Operands& in) { return std::max(in.r, in.a); }, Pattern::rising};
inline constexpr Effect kReplace{"a", [](const Operands& in) { return in.a; }, Pattern::any, Ending::last_wins};
inline constexpr Effect kReplaceIfSame{"${MATCHES} ? a : r",
                                       [](const Operands& in) { return in.r == in.b ? in.a : in.r; },
                                       Pattern::near_misses, Ending::first_match_wins};

}  // namespace gauntlet::atomics
