#include <algorithm>
#include <array>

#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// A function's result is replaced by an expression.
struct WrongResult {
  const char* test;
  const char* what;
  // F is the real function, `right` its result, and x, a, rank and size are the kernel's. Every item evaluates all of
  // it, so it may call collectives outside of a condition.
  const char* expression;
  const char* driver = "pocl-7.1";
};

constexpr const char* kPrelude = R"(
#define IS(type) __builtin_types_compatible_p(T, type)
#define WHEN(condition, wrong) ({ const R other = (wrong); (condition) ? other : right; })
#define WHEN_TYPE(type, wrong) __builtin_choose_expr(IS(type), (wrong), right)
#define LANE get_sub_group_local_id()
#define LANES get_sub_group_size()
)";

constexpr auto kWrongResults = std::to_array<WrongResult>({
    {"work_group_all", "looks at the low 16 bits only", "F(x & 0xffff)"},
    {"work_group_all", "misses item 32", "F(x || rank == 32)"},
    {"work_group_any", "takes negative values for false", "F(x > 0)"},
    {"work_group_any", "adds the predicates up", "work_group_reduce_add((uint)x) != 0"},
    {"work_group_any", "misses the last of an odd number above 64",
     "F(x && !(size > 64 && size % 2 && rank == size - 1))"},
    {"work_group_broadcast", "moves half of a long", "WHEN_TYPE(long, (int)right)"},
    {"work_group_broadcast", "keeps 8 bits of the id",
     "WHEN(a > 255, work_group_broadcast(x, a % 256 % get_local_size(0)))"},
    {"work_group_reduce_max", "compares uint with a sign", "WHEN_TYPE(uint, F((int)x))"},
    {"work_group_reduce_max", "starts a float at 0", "WHEN(IS(float) && right < 0, 0)"},
    {"work_group_reduce_min", "starts a double at DBL_MAX", "WHEN(IS(double) && right > DBL_MAX, (T)DBL_MAX)"},
    {"work_group_reduce_add", "loses the carry between the halves of a ulong",
     "WHEN_TYPE(ulong, upsample(F((uint)((ulong)x >> 32)), F((uint)x)))"},
    {"work_group_reduce_add", "sums double as float", "WHEN_TYPE(double, F((float)x))"},
    {"work_group_reduce_add", "stops at item 1024", "F(rank < 1024 ? x : 0)"},
    {"work_group_scan_inclusive_add", "leaves out item 63 after the first 64",
     "WHEN(rank > 63, F(rank == 63 ? 0 : x))"},
    {"work_group_scan_inclusive_min", "starts again in each plane of a 3D group",
     "WHEN(get_local_id(2) == 1, F(get_local_id(2) == 1 ? x : work_group_reduce_max(x)))"},
    {"work_group_scan_inclusive_max", "finds the first item by its global id",
     "WHEN(rank == 1 && get_global_offset(0) != 0, x)"},
    {"work_group_scan_exclusive_min", "has FLT_MAX as its identity", "WHEN(IS(float) && rank == 0, (T)FLT_MAX)"},
    {"work_group_scan_exclusive_max", "has INT_MIN as long's identity", "WHEN(IS(long) && rank == 0, (T)INT_MIN)"},
    {"work_group_scan_exclusive_max", "widens a char without its sign", "WHEN_TYPE(char, F((int)(uchar)x))"},
    {"work_group_scan_exclusive_add", "is inclusive in a group of one", "WHEN(size == 1, x)"},
    {"work_group_reduce_min", "counts absent items of a ragged group as 0",
     "WHEN(get_local_size(0) != get_enqueued_local_size(0) && right > 0, 0)", "intel"},
    {"sub_group_reduce_add", "drops the last item of a partial sub-group",
     "F(LANES < get_max_sub_group_size() && LANE == LANES - 1 ? 0 : x)", "intel"},
    {"sub_group_scan_exclusive_min", "has int's identity for short", "WHEN(IS(short) && LANE == 0, (T)INT_MAX)",
     "intel"},
    {"sub_group_shuffle", "takes its index from the first item", "F(x, sub_group_broadcast_first(a))", "intel"},
    {"sub_group_shuffle_xor", "adds the mask", "sub_group_shuffle(x, (LANE + a) % LANES)"},
    {"sub_group_rotate", "wraps once only", "WHEN(LANE + a >= 2 * get_max_sub_group_size(), x)", "intel"},
    {"sub_group_ballot", "tests the lowest bit", "F(x & 1)", "intel"},
    {"sub_group_ballot_bit_count", "counts the whole first word", "popcount(x.x)", "intel"},
    {"sub_group_elect", "elects item 0 though it is inactive", "LANE == 0", "intel"},
    {"sub_group_non_uniform_all_equal", "tells the zeros of float apart",
     "WHEN(IS(float), right & F(as_int((float)x)))", "intel"},
});

Mutant mutant_of(const WrongResult& fault) {
  const std::string test = fault.test;
  return {.name = formatted("{} {}", test, fault.what),
          .binary = test.starts_with("sub") ? "test_subgroup" : "test_workgroup",
          .patterns = {test},
          .prelude = formatted("{}#define F {}\n", kPrelude, test),
          .rewrites = {{formatted(R"(r = ({}\(.*\));)", test),
                        formatted("r = ({{ const R right = $1; {}; }});", fault.expression)}},
          .driver = fault.driver};
}

Mutant in_work_groups(const char* name, const char* pattern, std::vector<Rewrite> rewrites, const char* driver) {
  return {.name = name,
          .binary = "test_workgroup",
          .patterns = {pattern},
          .rewrites = std::move(rewrites),
          .driver = driver};
}

Mutants rows() {
  Mutants mutants{
      in_work_groups("barrier is dropped if it fences global memory only", "barrier_*/*/global.*",
                     {{R"( barrier\(CLK_GLOBAL_MEM_FENCE\))", ""}}, "pocl"),
      in_work_groups("barrier is dropped if it has two flags", "barrier_relay", {{R"( barrier\(\w+ \| \w+\))", ""}},
                     "pocl"),
      in_work_groups("barrier is dropped inside a loop", "barrier_ring", {{R"(^    barrier\(\w+\);)", ""}}, "pocl"),
      in_work_groups("barrier is dropped in groups above 256", "barrier_tree_reduce",
                     {{R"( (barrier\(\w+\);))", " if (size <= 256) $1"}}, "intel"),
      in_work_groups("barrier leaves one private array for the whole group", "barrier_exchange",
                     {{R"(uint kept\[4\] = .*)",
                       "local uint kept[4]; for (int i = 0; i < 4; ++i) kept[i] = noise * (2 * i + 1);"}},
                     "pocl"),
      in_work_groups("barrier in a loop shares the value that the loop carries", "barrier_tree_reduce",
                     {{"uint carried = noise;", "volatile local uint carried; carried = noise;"}}, "pocl"),
      in_work_groups("work_group_barrier is dropped if it has a scope", "work_group_barrier",
                     {{R"(work_group_barrier\(\w+, \w+\))", ""}}, "pocl"),
      in_work_groups("work_group_reduce_add of a uniform value is that value", "work_group_reduce_add",
                     {{R"(x = in\[group\];)", "out[item] = in[group]; return;"}}, "pocl-7.1"),
      in_work_groups("work_group_scan_inclusive_add keeps its total for the next call", "work_group_scan_inclusive_add",
                     {{R"(r = (work_group_scan_inclusive_add\(x\));)", "r = $1 + work_group_reduce_max(r);"}},
                     "pocl-7.1"),
      {.name = "get_sub_group_local_id counts through the work-group",
       .binary = "test_subgroup",
       .patterns = {"get_sub_group_local_id"},
       .rewrites = {{R"(r = get_sub_group_local_id\(\))", "r = rank"}},
       .driver = "intel"},
  };
  std::ranges::transform(kWrongResults, std::back_inserter(mutants), mutant_of);
  return mutants;
}

const MutantTable kTable(rows());

}  // namespace
}  // namespace gauntlet::selftest
