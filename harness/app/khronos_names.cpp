#include "app/khronos_names.h"

#include <fnmatch.h>
#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

// A row stands for each way of putting one of `each` in the place of its $. In `tests` and `glob`, braces expand as in
// a shell.
struct Row {
  std::string_view name;
  std::string_view tests;
  std::string_view glob = "*";
  std::string_view each;
};

constexpr std::string_view kTypes = "char uchar short ushort int uint long ulong";
constexpr std::string_view kSignedTypes = "char short int long";
constexpr std::string_view kOfIntegers = "[!hfd]*";
constexpr std::string_view kMath = "add sub mul div rem";
constexpr std::string_view kLogic = "and or xor not ternary logical_{and,or,not}";
constexpr std::string_view kCompare = "lt gt le ge eq ne";
constexpr std::string_view kDirections = "global_to_local local_to_global";
constexpr std::string_view kAliasings = "local global global_and_local";
constexpr std::string_view kRoundings = " _rte _rtz _rtp _rtn";
constexpr std::string_view kContractionNumbers = "0 1 2 3 4 5 6 7";
constexpr std::string_view kCoreAndExtension = "core ext";
constexpr std::string_view kSubGroupQueries =
    "get_sub_group_{id,local_id,size} get_max_sub_group_size get_{,enqueued_}num_sub_groups";

constexpr std::array kRows = std::to_array<Row>({
    // test_integer_ops
    {"$_math", kMath, "$*/*", kTypes},
    {"$_logic", kLogic, "$*/*", kTypes},
    {"$_shift", "shl shr", "$*/*", kTypes},
    {"$_compare", kCompare, "$*/*", kTypes},
    {"quick_$_math", kMath, "$*/buffer", kTypes},
    {"quick_$_logic", kLogic, "$*/buffer", kTypes},
    {"quick_$_shift", "shl shr", "$*/buffer", kTypes},
    {"quick_$_compare", kCompare, "$*/buffer", kTypes},
    {"integer_$", "$", kOfIntegers,
     "abs abs_diff add_sat sub_sat clamp clz ctz hadd rhadd mad24 mul24 mad_hi mul_hi mad_sat min max rotate upsample"},
    {"integer_dot_product", "dot{,_acc_sat}{,_4x8packed_ss_int,_4x8packed_uu_uint,_4x8packed_su_int,_4x8packed_us_int}",
     kOfIntegers},
    {"integer_$Assign", "$_assign", kOfIntegers, "add and or"},
    {"integer_subtractAssign", "sub_assign", kOfIntegers},
    {"integer_multiplyAssign", "mul_assign", kOfIntegers},
    {"integer_divideAssign", "div_assign", kOfIntegers},
    {"integer_moduloAssign", "rem_assign"},
    {"integer_exclusiveOrAssign", "xor_assign"},
    {"extended_bit_ops_extract", "bitfield_extract_{signed,unsigned}"},
    {"extended_bit_ops_insert", "bitfield_insert"},
    {"extended_bit_ops_reverse", "bit_reverse"},
    {"unary_ops_full", "{pre,post}_{increment,decrement}"},
    {"unary_ops_$", "{pre,post}_$", "*", "increment decrement"},
    {"vector_scalar", "add sub mul div rem and or xor shl shr lt gt le ge eq ne logical_{and,or} ternary",
     "{,u}{char,short,int,long}*/*scalar*"},
    {"popcount", "popcount"},
    // test_workgroups
    {"work_group_$", "work_group_$", "*", "all any"},
    {"work_group_broadcast_$D", "work_group_broadcast", "*/$d.*", "1 2 3"},
    {"work_group_reduce_$", "work_group_reduce_$", "*", "add min max"},
    {"work_group_scan_inclusive_$", "work_group_scan_inclusive_$", "*", "add min max"},
    {"work_group_scan_exclusive_$", "work_group_scan_exclusive_$", "*", "add min max"},
    // test_basic
    {"vload_$", "vload{2,3,4,8,16}", "*/$.*", "global local constant private"},
    {"vstore_$", "vstore{2,3,4,8,16}", "*/$.*", "global local private"},
    {"async_copy_$", "async_work_group_copy", "*/$*", kDirections},
    {"async_strided_copy_$", "async_work_group_strided_copy", "*/$*", kDirections},
    {"async_copy_$2D", "", "", kDirections},
    {"async_copy_$3D", "", "", kDirections},
    {"async_work_group_copy_fence_import_after_export_aliased_$", "", "", kAliasings},
    {"async_work_group_copy_fence_export_after_import_aliased_$", "", "", kAliasings},
    {"prefetch", "prefetch"},
    {"barrier", "barrier_{exchange,ring,broadcast,relay,tree_reduce,scan}"},
    {"wg_barrier", "work_group_barrier"},
    {"intmath_$", "add sub mul", "$/*", "int int2 int4 long long2 long4"},
    {"astype", "as_{,u}{char,short,int,long} as_{half,float,double}"},
    {"fpmath", "add sub mul", "[hfd]*"},
    {"int2fp", "cast_{half,float}", "*{int,short}/*"},
    {"fp2int", "cast_{int,short}", "{half,float}/*"},
    {"kernel_numeric_constants", "math_constant float_limit"},
    {"kernel_limit_constants", "float_limit"},
    {"hiloeo", "swizzle{,_assign}", "*/{lo,hi,even,odd,nested}{,.*}"},
    {"vector_swizzle", "swizzle{,_assign}"},
    {"vector_creation", "vector_literal"},
    {"explicit_s2v", "splat"},
    {"constant", "load", "*/constant.*"},
    {"local_arg_def", "store_local local_arguments", "*/{buffer,mixed}*"},
    {"local_kernel_$", "store_local", "*/declared*", "def scope"},
    // test_half
    {"vload_half", "vload_half{,2,3,4,8,16}"},
    {"vloada_half", "vloada_half{2,3,4,8,16}"},
    {"vstore_half$", "vstore_half{,2,3,4,8,16}$", "*", kRoundings},
    {"vstorea_half$", "vstorea_half{2,3,4,8,16}$", "*", kRoundings},
    {"roundTrip", "v{load,store}_half{,2,3,4,8,16} v{load,store}a_half{2,3,4,8,16}", "*/global.all_values*"},
    // test_relationals and test_select
    {"relational_$", "$", "*", "any all bitselect"},
    {"relational_select_$", "select", "*", "signed unsigned"},
    {"shuffle_built_in", "shuffle"},
    {"shuffle_built_in_dual_input", "shuffle2"},
    {"shuffle_$", "swizzle{,_assign}", "*", "copy function_call array_cast"},
    {"select_$_$", "select", "$*/*", kTypes},
    {"select_$_u$", "select", "$*/other_sign*", kSignedTypes},
    {"select_u$_$", "select", "u$*/other_sign*", kSignedTypes},
    {"select_half_short", "select", "half*/[!o]*"},
    {"select_half_ushort", "select", "half*/other_sign*"},
    {"select_float_int", "select", "float*/[!o]*"},
    {"select_float_uint", "select", "float*/other_sign*"},
    {"select_double_long", "select", "double*/[!o]*"},
    {"select_double_ulong", "select", "double*/other_sign*"},
    {"relational_$", "$", "*", "isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater"},
    // test_bruteforce, whose other names are ours; test_commonfns, test_geometrics and test_contractions
    {"subtract", "sub", "[hfd]*"},
    {"multiply", "mul", "[hfd]*"},
    {"divide", "div", "[hfd]*"},
    {"reciprocal", "div", "*/reciprocal*"},
    {"assignment", "plus", "[hfd]*"},
    {"negation", "neg", "[hfd]*"},
    {"divide_cr", "div", "*/*correctly_rounded"},
    {"sqrt_cr", "sqrt", "*/correctly_rounded"},
    {"$f", "$", "[hfd]*/*scalar*", "fmax fmin max min mix step smoothstep"},
    {"geom_$", "$", "[hfd]*", "cross dot distance length normalize fast_distance fast_length fast_normalize"},
    {"contractions_half_$", "contraction_off", "half*", kContractionNumbers},
    {"contractions_float_$", "contraction_off", "float*", kContractionNumbers},
    {"contractions_double_$", "contraction_off", "double*", kContractionNumbers},
    // test_conversions, test_vectors and test_non_uniform_work_group
    {"conversions", "convert_{,u}{char,short,int,long}{,_sat} convert_{half,float,double}"},
    {"vec_align_struct", "{load,store}_member", "*/*.aligned*"},
    {"vec_align_packed_struct", "{load,store}_member", "*/*.packed*"},
    {"non_uniform_1d_barriers", "work_group_barrier", "*/*.ragged"},
    {"non_uniform_2d_barriers", "work_group_barrier", "*/*.ragged_plane"},
    {"non_uniform_3d_barriers", "work_group_barrier", "*/*.ragged_box"},
    // test_atomics and test_c11_atomics, whose other names are ours
    {"atomic_$", "atom{,ic}_$", "*", "add sub xchg min max inc dec cmpxchg and or xor"},
    {"atomic_add_index", "atom{,ic}_{add,inc}", "*/global*"},
    {"atomic_add_index_bin", "atom{,ic}_{add,inc}", "*/global*"},
    {"atomic_fetch_orand", "atomic_fetch_{or,and}"},
    {"atomic_fetch_xor2", "atomic_fetch_xor"},
    {"atomic_flag", "atomic_flag_{test_and_set,clear}"},
    {"atomic_fence", "litmus_{message_passing,plain_message,store_buffering,load_buffering}", "*/*fence*"},
    {"svm_atomic_$", "", "", "init store load exchange compare_exchange_weak compare_exchange_strong flag fence"},
    {"svm_atomic_fetch_$", "", "", "add sub and or orand xor xor2 min max"},
    {"non_uniform_1d_atomics", "atomic_{add,inc,fetch_add}", "*/*.ragged"},
    {"non_uniform_2d_atomics", "atomic_{add,inc,fetch_add}", "*/*.ragged_plane"},
    {"non_uniform_3d_atomics", "atomic_{add,inc,fetch_add}", "*/*.ragged_box"},
    // test_subgroups
    {"sub_group_info_$", kSubGroupQueries, "*", kCoreAndExtension},
    {"work_item_functions_$", kSubGroupQueries, "*", kCoreAndExtension},
    {"barrier_functions_$", "sub_group_barrier", "*", kCoreAndExtension},
    {"ifp_$", "", "", kCoreAndExtension},
    {"subgroup_functions_$",
     "sub_group_{all,any,broadcast} sub_group_{reduce,scan_inclusive,scan_exclusive}_{add,min,max}",
     "{*int,*long,half,float,double}/*", kCoreAndExtension},
    {"subgroup_functions_extended_types",
     "sub_group_broadcast sub_group_{reduce,scan_inclusive,scan_exclusive}_{add,min,max}", "{*char,*short,*[0-9]}/*"},
    {"subgroup_functions_non_uniform_vote", "sub_group_elect sub_group_non_uniform_{all,any,all_equal}"},
    {"subgroup_functions_non_uniform_arithmetic",
     "sub_group_non_uniform_{reduce,scan_inclusive,scan_exclusive}_{add,min,max,mul,and,or,xor,logical_and,logical_or,"
     "logical_xor}"},
    {"subgroup_functions_ballot",
     "sub_group_{non_uniform_broadcast,broadcast_first,ballot,inverse_ballot} get_sub_group_{eq,ge,gt,le,lt}_mask "
     "sub_group_ballot_{bit_extract,bit_count,inclusive_scan,exclusive_scan,find_lsb,find_msb}"},
    {"subgroup_functions_clustered_reduce",
     "sub_group_clustered_reduce_{add,min,max,mul,and,or,xor,logical_and,logical_or,logical_xor}"},
    {"subgroup_functions_shuffle", "sub_group_shuffle{,_xor}"},
    {"subgroup_functions_shuffle_relative", "sub_group_shuffle_{up,down}"},
    {"subgroup_functions_rotate", "sub_group_{,clustered_}rotate"},
});

// Braces do not nest.
void add_expansions(const std::string& word, std::vector<std::string>& words) {
  const size_t open = word.find('{');
  if (open == std::string::npos) {
    words.push_back(word);
    return;
  }
  const size_t close = word.find('}', open);
  for (const std::string& choice : split(std::string_view(word).substr(open + 1, close - open - 1), ',')) {
    add_expansions(formatted("{}{}{}", word.substr(0, open), choice, word.substr(close + 1)), words);
  }
}

std::vector<std::string> words_of(std::string_view text, std::string_view filling) {
  std::vector<std::string> words;
  for (const std::string& word : split(join(split(text, '$'), filling), ' ')) {
    add_expansions(word, words);
  }
  return words;
}

// A name has an alias for each of its globs.
std::vector<Alias> expanded_rows() {
  std::vector<Alias> aliases;
  for (const Row& row : kRows) {
    for (const std::string& filling : split(row.each, ' ')) {
      for (const std::string& glob : words_of(row.glob, filling)) {
        aliases.push_back({words_of(row.name, filling).front(), words_of(row.tests, filling), glob});
        std::erase(aliases.back().tests, "");
      }
    }
  }
  return aliases;
}

// Returns whether there were any.
bool add_aliases(const std::string& pattern, const std::set<std::string>& tests, std::vector<Alias>& aliases) {
  const bool is_prefix = pattern.size() > 1 && pattern.ends_with('*');
  const size_t before = aliases.size();
  for (const Alias& alias : khronos_names()) {
    if (alias.name == pattern && alias.tests.empty()) {
      throw UsageError(formatted("{} is a test of the Khronos CTS whose subject clgauntlet does not check", pattern));
    }
    if ((alias.name == pattern || (is_prefix && alias.name.starts_with(pattern.substr(0, pattern.size() - 1)))) &&
        !alias.tests.empty() &&
        std::ranges::any_of(alias.tests, [&](const std::string& test) { return tests.contains(test); })) {
      aliases.push_back(alias);
    }
  }
  return aliases.size() != before;
}

}  // namespace

const std::vector<Alias>& khronos_names() {
  static const std::vector<Alias> all = expanded_rows();
  return all;
}

Query with_khronos_names(Query query, const std::set<std::string>& tests) {
  for (const Alias& alias : khronos_names()) {
    if (std::ranges::count(query.excluded, alias.name) != 0 && std::ranges::count(alias.tests, alias.name) == 0) {
      throw UsageError(formatted("--exclude takes clgauntlet's names, and {} is the Khronos CTS's", alias.name));
    }
  }
  if (!tests.contains("all")) {
    std::erase(query.patterns, "all");
  }
  std::erase_if(query.patterns, [&](const std::string& pattern) {
    const auto is_ours = [&](const std::string& test) { return fnmatch(pattern.c_str(), test.c_str(), 0) == 0; };
    return add_aliases(pattern, tests, query.aliases) && std::ranges::none_of(tests, is_ours);
  });
  return query;
}

}  // namespace gauntlet
