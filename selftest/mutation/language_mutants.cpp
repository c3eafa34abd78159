#include <array>

#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// A piece of each program's text is replaced.
struct Miscompilation {
  const char* cases;
  const char* what;
  const char* pattern;
  const char* wrong;
};

constexpr auto kMiscompilations = std::to_array<Miscompilation>({
    {"flow_barrier/*/for_uniform.sync*", "a barrier in a loop is lost", R"(^    barrier\(.*)", ""},
    {"flow_plain/*/*continue*", "continue leaves its loop", "continue;", "break;"},
    {"flow_barrier/*/fall*", "the default of a switch does not break", R"(^      break;)", ""},
    {"flow_plain/*/do_*", "a do loop makes one trip too many", R"(\} while \((t\d+) <)", "} while ($1 <="},
    {"flow_plain/*/*goto*", "a forward goto is dropped", R"(goto done\d+;)", ""},
    {"flow_barrier/*/*return_div*", "a divergent return is dropped", "return;", ""},
    {"chain_min/int/neg*", "min of max loses a negation", R"(min\(max\((in\d+\[id\]), \(-)", "min(max($1, (+"},
    {"chain_shr/int/shl*", "two shifts cancel", R"(\((in\d+\[id\]) << (\d)\) >> (\d);)",
     "$2 >= $3 ? $1 << ($2 - $3) : ($1 << $2) >> $3;"},
    {"chain_shl/uint/convert_long*", "a shift comes before the widening", R"(convert_long\((in\d+\[id\])\) << (\dL))",
     "convert_long($1 << $2)"},
    {"loop_long/*/*", "a loop ends after 65,535 trips", R"(; (t\d+) < (v\d+);)", "; $1 < min($2, 65535U);"},
    {"loop_formula/*/*", "a loop up to its bound stops short", R"(; (t\d+) <= )", "; $1 < "},
    {"function_pointers/*/*aliased*", "a function takes its pointers for restrict", R"((p\d+)\[1\] = (p\d+)\[0\] \^)",
     "$1[1] = ~$1[0] ^"},
    {"struct_layout/*/*", "a struct is packed", "typedef struct", "typedef struct __attribute__((packed))"},
    {"struct_load/*/*", "a short member is aligned as an int", R"( short (m[12]);)",
     " short $1 __attribute__((aligned(4)));"},
    {"union_read/*/*global", "the members of a union do not overlap", "typedef union", "typedef struct"},
    {"pointer_backwards/int/*", "a negative subscript loses its lowest bit", R"(^  char (v\d+) = as_char\((.*)\);)",
     "  char $1 = as_char($2) | 1;"},
    {"get_local_id/*/*", "the id past the last dimension is the first one", R"(get_local_id\(3U\))", "get_local_id(0)"},
    {"get_global_id/*/*", "the third id leaves out the offset", R"(\(uint\)get_global_id\(2U\))",
     "(uint)(get_global_id(2) - get_global_offset(2))"},
});

Mutants language_mutants() {
  Mutants mutants;
  for (const Miscompilation& row : kMiscompilations) {
    mutants.push_back(
        {formatted("language: {}", row.what), "test_language", {row.cases}, "", {{row.pattern, row.wrong}}});
  }
  return mutants;
}

const MutantTable kLanguageTable(language_mutants());

}  // namespace
}  // namespace gauntlet::selftest
