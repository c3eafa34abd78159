#include <array>

#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// A piece of each program's text is replaced. In the kernels, `p` is the object, `a` and `b` are the operands and `r`
// is the result.
struct AtomicFault {
  const char* cases;
  const char* what;
  const char* pattern;
  const char* wrong;
  const char* driver = "pocl";
};

constexpr auto kAtomicFaults = std::to_array<AtomicFault>({
    // These show only when two threads meet.
    {"atomic_fetch_add/*int/global*", "a sum loses updates", R"(r = atomic_fetch_add_explicit\(p, a, .*)",
     "r = atomic_load(p); atomic_store(p, r + a);"},
    {"atomic_compare_exchange_strong/*int/global*", "a comparison and its exchange are two steps",
     R"(const bool is_done = atomic_compare_exchange_strong_explicit\(p, expected, a, .*)",
     "r = atomic_load(p); const bool is_done = r == *expected; *expected = r; if (is_done) atomic_store(p, a);"},
    {"atomic_fetch_max/*/global*", "a maximum is a load and a store", R"(r = atomic_fetch_max_explicit\(p, a, .*)",
     "r = atomic_load(p); if (a > r) atomic_store(p, a);"},
    {"litmus_store_buffering", "a sequentially consistent fence is missing",
     R"(atomic_work_item_fence\(\w+, memory_order_seq_cst.*)", ""},
    {"litmus_store_buffering", "a sequentially consistent store only releases",
     R"((atomic_store_explicit\(.*)memory_order_seq_cst)", "$1memory_order_release"},
    // One overload is wrong.
    {"atomic_min/*/*", "atomic_min ignores the sign", R"(r = atomic_min\(p, a\);)",
     "r = (a < 0) == (*p < 0) ? atomic_min(p, a) : atomic_max(p, a);"},
    {"atom_add/*/*", "a sum of 64 bits has no carry", R"(r = atom_add\(p, a\);)",
     "r = atom_add(p, a); if (sizeof r == 8 && (uint)(r + a) < (uint)r) atom_sub(p, 1UL << 32);"},
    {"atom_cmpxchg/*/*", "a comparison of 64 bits looks at the low half", R"(r = atom_cmpxchg\(p, b, a\);)",
     "r = atom_cmpxchg(p, b, a); if (r != b && (uint)r == (uint)b) atom_cmpxchg(p, r, a);"},
    {"atomic_inc/*/*", "atomic_inc does not wrap to 0", R"(r = atomic_inc\(p\);)",
     "r = atomic_inc(p); if (r + 1U == 0) atomic_dec(p);"},
    {"atomic_sub/*/*", "atomic_sub returns the new value", R"(r = atomic_sub\(p, a\);)", "r = atomic_sub(p, a) - a;"},
    {"atomic_xchg/float/*", "an exchange loses the sign of a zero", R"(atomic_xchg\(p, a\))", "atomic_xchg(p, a + 0)"},
    {"atomic_xchg/*/*", "an exchange clears the next word too", R"(r = atomic_xchg\(p, a\);)", "$& p[1] = 0;"},
    {"atomic_compare_exchange_strong/*/*", "a failed comparison leaves `expected` as it was", R"(^( *)r = \*expected;)",
     "$1r = b;"},
    {"atomic_compare_exchange_strong/float/*", "floats are compared as numbers", R"(^( *)\*expected = b;)",
     "$1*expected = b; r = atomic_load(p); if (r == b) *expected = r;"},
    {"atomic_compare_exchange_weak/*/*", "a weak exchange that fails says true",
     R"((is_done = atomic_compare_exchange_weak.*);)", "$1 || true;"},
    {"atomic_flag_test_and_set", "a flag is reported as it is afterwards", R"((r = atomic_flag_test_and_set.*);)",
     "$1 || true;"},
    {"atomic_flag_clear", "clearing a flag with release does nothing",
     R"(atomic_flag_clear_explicit\(p, memory_order_release.*)", ""},
    {"atomic_fetch_xor/*/*", "xor is or under acq_rel", R"(atomic_fetch_xor(_explicit\(p, a, memory_order_acq_rel))",
     "atomic_fetch_or$1"},
    {"atomic_fetch_min/float/*", "a NaN wins a floating minimum", R"(r = atomic_fetch_min(_explicit\(p, a.*))",
     "r = a != a ? atomic_exchange(p, a) : atomic_fetch_min$1", "pocl-7.1"},
    {"atomic_fetch_or/*/generic*", "a generic pointer is taken for a global one", R"(p = \(group % 2 == 1 \?)",
     "p = (false ?", "pocl-7.1"},
    // The compiler merges or rewrites calls.
    {"atomic_or/*/*literal*", "or with a literal 0 is dropped, result and all", R"(r = atomic_or\(p, a\);)",
     "r = __builtin_constant_p(a) && a == 0 ? 0 : atomic_or(p, a);"},
    {"atomic_max/*/*literal*", "a maximum with a literal of all ones always stores it", R"(a = \(-1\);)",
     "$& if (*p > 0) atomic_xchg(p, a);"},
    {"atomic_add/*/*uniform*", "the eighth call with a uniform operand returns the new value",
     R"(a = as_u?int\(in\d+\[group\]\.x\);)", "$& if (rank % 8 == 7) atomic_add(p, a), a = 0;"},
    {"atomic_inc/*/*divergent*", "a merged call counts an inactive work-item", R"(^( *)if \(control % 2 == 1\) \{)",
     "$1if (control % 2 == 0 && rank == 63) atomic_inc(p);\n$&"},
    {"atomic_add/*/*", "a merged call leaves out the last work-item of an odd group", R"(r = atomic_add\(p, a\);)",
     "r = atomic_add(p, size % 2 == 1 && rank + 1 == size ? 0 : a);"},
    {"atomic_store/*/*twice*", "of two stores in a row, the second is dropped", R"(a = second_a;)", ""},
    {"atomic_sub/*/*loop*", "a loop's calls are merged, less the last", R"(trip < 4;)", "trip < 3;"},
    {"atomic_add/*/*barrier*", "a call moves up across a barrier",
     R"(barrier\(CLK_LOCAL_MEM_FENCE \| CLK_GLOBAL_MEM_FENCE\);)", ""},
    {"litmus_coherent_writes", "of two relaxed stores, the later one is taken for dead",
     R"(atomic_store_explicit\(.*\(33686018U\).*)", ""},
});

Mutants atomic_mutants() {
  Mutants mutants;
  for (const AtomicFault& row : kAtomicFaults) {
    mutants.push_back(
        {formatted("atomics: {}", row.what), "test_atomics", {row.cases}, "", {{row.pattern, row.wrong}}, row.driver});
  }
  return mutants;
}

const MutantTable kAtomicTable(atomic_mutants());

}  // namespace
}  // namespace gauntlet::selftest
