#include "base/template.h"
#include "base/text.h"
#include "selftest/mutation/mutant.h"

namespace gauntlet::selftest {
namespace {

// The calls of one built-in, or the statements of one form, are replaced in every program.
struct Fault {
  const char* name;
  const char* cases;
  const char* pattern;
  const char* replacement;
};

constexpr const char* kStorePrelude = R"(
#define IS(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define ADDRESS(p) ((size_t)(p))
)";

// Groups: the data, the offset and the pointer; or the offset and the pointer.
constexpr const char* kStoreArguments = R"(\((in\[[^\]]*\]), ([^,]+), ([^;]+)\);)";
constexpr const char* kLoadArguments = R"(\(([^,]+), ([^;]+)\);)";
// Groups: the target, the source, the count, and the stride and event.
constexpr const char* kCopyArguments = R"(\(([^,]+), ([^,]+), ([^,]+), ([^;]+)\);)";

constexpr auto kFaults = std::to_array<Fault>({
    {"vstore3 to local memory writes a fourth element", "vstore3/*/local*", "vstore3${STORE}",
     "vstore3($1, $2, $3); ($3)[3 * $2 + 3] = $1.z;"},
    {"vstore3 to private memory clears the element before it", "vstore3/*/private*", "vstore3${STORE}",
     "vstore3($1, $2, $3); ($3 + 3 * $2)[-1] = 0;"},
    {"vstore4 of bytes rounds an address of 3 mod 4 down", "vstore4/*char/*", "vstore4${STORE}",
     "vstore4($1, $2, $3 - (sizeof *m == 1 && ADDRESS($3) % 4 == 3));"},
    {"vstore16 drops its last lane at one misalignment", "vstore16/*short/*", "vstore16${STORE}",
     "{ const int kept = ($3)[16 * $2 + 15]; vstore16($1, $2, $3); "
     "if (ADDRESS($3) % 32 == 26) ($3)[16 * $2 + 15] = kept; }"},
    {"a misaligned vstore8 of int to global memory has a wrong last lane", "vstore8/int/global*", "vstore8${STORE}",
     "vstore8($1, $2, $3); if (IS(*m, int) && ADDRESS($3) % 32 != 0) ($3)[8 * $2 + 7] += 1;"},
    {"a misaligned vstore2 of ushort to local memory swaps its lanes", "vstore2/ushort/local*", "vstore2${STORE}",
     "vstore2(ADDRESS($3) % 4 != 0 ? $1.yx : $1, $2, $3);"},
    {"a misaligned vload4 of int from private memory repeats a lane", "vload4/int/private*", "vload4${LOAD}",
     "ADDRESS($2) % 16 != 0 ? vload4($1, $2).xyzz : vload4($1, $2);"},
    {"a misaligned vload2 of int from constant memory rounds its address down", "vload2/int/constant*", "vload2${LOAD}",
     "vload2($1, $2 - (ADDRESS($2) % 8 == 4));"},
    {"a misaligned vstore_half4_rtz to global memory rounds to nearest", "vstore_half4_rtz/float/global*",
     "vstore_half4_rtz${STORE}",
     "if (ADDRESS($3) % 8 != 0) vstore_half4_rte($1, $2, $3); else vstore_half4_rtz($1, $2, $3);"},
    {"vstore2 ignores a literal offset of 3", "vstore2/*/*literal", R"(vstore2\((.*), 3, )", "vstore2($1, 2, "},
    {"vload3 from constant memory steps by four", "vload3/*/constant*", "vload3${LOAD}", "vload3(0, $2 + 4 * $1);"},
    {"vload8 swaps two lanes across a cache line", "vload8/*int/*", "vload8${LOAD}",
     "ADDRESS($2 + 8 * $1) % 64 == 60 ? vload8($1, $2).s10234567 : vload8($1, $2);"},
    {"an overlapping vstore4 copies element by element", "vstore4/*/*overlap",
     R"(vstore4\(vload4\(0, (.*)\), 0, (.*)\);)", "for (int k = 0; k < 4; ++k) ($2)[k] = ($1)[k];"},
    {"a store of float flushes denormals", "store_global_wi/float/buffer", R"(out\[i\] = in\[i\];)",
     "out[i] = in[i]; if (IS(*out, float) && (*(global uint*)(out + i) >> 23) == 0) out[i] = 0;"},
    {"a store of double loses the sign of zero", "store_global_wi/double/buffer", R"(out\[i\] = in\[i\];)",
     "out[i] = in[i]; if (IS(*out, double) && *(global ulong*)(out + i) == 1UL << 63) out[i] = 0;"},
    {"a masked store ignores its mask in the last work-item", "store_global_wi/*/masked", R"(if \(pick != 0\))",
     "if (pick != 0 || lid == size - 1)"},
    {"a byte store clears its neighbour", "store_neighbours/*/global", R"(out\[(i \* 1237.*)\] = in\[i\];)",
     "{ out[$1] = in[i]; if (sizeof *out == 1 && i == 4000) out[($1) ^ 1] = 0; }"},
    {"a store to lane b also writes lane a", "store_lane/*16/*", R"((m\[\d+\])\.sb = (.*);)", "$1.sb = $1.sa = $2;"},
    {"a store to .odd goes to .hi", "store_swizzle/*8/*", R"(\.odd =)", ".hi ="},
    {"a packed struct has a byte of padding", "store_member/*/*packed",
     R"(__attribute__\(\(packed\)\) \{ struct \{ uchar byte;)", "$& uchar padding;"},
    {"a load moves after a store to its address", "load_then_store", R"(out\[i\] = old;)", "out[i] = m[1 + a];"},
    {"a stored value is forwarded past another store", "store_then_load", R"(out\[i\] = m\[1 \+ a\];)",
     "out[i] = in[2 * i];"},
    {"arguments are taken not to alias", "aliased_arguments", R"(out\[i\] = m\[i\];)", "out[i] = in[2 * i];"},
    {"two local arguments share an element", "local_arguments", R"(b\[lid\] = (.*);)",
     "b[lid] = $1; if (lid == size - 1) a[lid] = b[lid];"},
    {"vload_half flushes the smallest denormal", "vload_half/*/global*", "vload_half${LOAD}",
     "vload_half($1, $2) == 0x1p-24f ? 0 : vload_half($1, $2);"},
    {"vload_half4 is wrong for one half", "vload_half4/*/global*", "vload_half4${LOAD}",
     "select(vload_half4($1, $2), (float4)(0), vload_half4($1, $2) == 0x1.5acp-7f);"},
    {"vloada_half3 steps by three", "vloada_half3/*/global*", R"(vloada_half3\()", "vload_half3("},
    {"vstore_half rounds doubles twice", "vstore_half/double/*", "vstore_half${STORE}",
     "vstore_half((float)$1, $2, $3);"},
    {"vstore_half_rte rounds one tie away from zero", "vstore_half_rte/float/global*", "vstore_half_rte${STORE}",
     "vstore_half_rte($1 == 0x1.34ap+5f ? 0x1.34cp+5f : $1, $2, $3);"},
    {"vstore_half_rtz overflows to infinity", "vstore_half_rtz/*/global*", "vstore_half_rtz${STORE}",
     "vstore_half_rtz($1 >= 65536 ? INFINITY : $1, $2, $3);"},
    {"vstore_half_rtp takes tiny values for zero", "vstore_half_rtp/*/global*", "vstore_half_rtp${STORE}",
     "vstore_half_rtp($1 > 0 && $1 < 0x1p-40f ? 0 : $1, $2, $3);"},
    {"vstorea_half8_rtn truncates", "vstorea_half8_rtn/*/global*", "vstorea_half8_rtn", "vstorea_half8_rtz"},
    {"a copy drops its last element after whole rounds of the group", "async_work_group_copy/*/*_to_*l",
     "async_work_group_copy${COPY}", "async_work_group_copy($1, $2, $3 - ($3 > size && ($3) % size == 1), $4);"},
    {"a copy of nothing copies one element", "async_work_group_copy/*/local_to_global", "async_work_group_copy${COPY}",
     "async_work_group_copy($1, $2, $3 + ($3 == 0), $4);"},
    {"a strided copy takes a stride of 4 for 3", "async_work_group_strided_copy/*/local_to_global", R"(, stride, 0\);)",
     ", stride - (stride == 4), 0);"},
    {"a copy of 3-vectors takes them for three elements", "async_work_group_copy/int3/local_to_global",
     "async_work_group_copy${COPY}", "async_work_group_copy((global int*)($1), (local int*)($2), 3 * $3, $4);"},
    {"a copy on a shared event is lost", "async_work_group_*/*/*shared_event", R"(^ *async_work_group_.*, event\);)",
     ""},
    {"a copy in a 2D group counts only its first row", "async_work_group_copy/*/*plane", "async_work_group_copy${COPY}",
     "async_work_group_copy($1, $2, get_local_size(1) > 1 ? min((size_t)$3, get_local_size(0)) : $3, $4);"},
    {"prefetch clears what it fetches", "prefetch", R"(prefetch\(([^,]+), .*\);)", "if (skipped == 0) *($1) = 0;"},
});

Mutants store_mutants() {
  Mutants mutants;
  for (const Fault& fault : kFaults) {
    const std::string pattern =
        expand(fault.pattern, {{"STORE", kStoreArguments}, {"LOAD", kLoadArguments}, {"COPY", kCopyArguments}});
    mutants.push_back({formatted("store: {}", fault.name),
                       "test_store",
                       {fault.cases},
                       kStorePrelude,
                       {{pattern, fault.replacement}}});
  }
  return mutants;
}

const MutantTable kStoreTable(store_mutants());

}  // namespace
}  // namespace gauntlet::selftest
