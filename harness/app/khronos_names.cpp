#include "app/khronos_names.h"

#include <fnmatch.h>
#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

// A row stands for each way of putting one of `each` in the place of its {0}.
struct Row {
  std::string_view name;
  std::string_view tests;
  std::string_view glob = "*";
  std::string_view each;
};

constexpr std::string_view kTypes = "char uchar short ushort int uint long ulong";
constexpr std::string_view kMath = "add sub mul div rem";
constexpr std::string_view kLogic = "and or xor not ternary logical_and logical_or logical_not";
constexpr std::string_view kCompare = "lt gt le ge eq ne";
constexpr std::string_view kDirections = "global_to_local local_to_global";
constexpr std::string_view kAliasings = "local global global_and_local";

constexpr std::array kRows = std::to_array<Row>({
    {"{0}_math", kMath, "{0}*/*", kTypes},
    {"{0}_logic", kLogic, "{0}*/*", kTypes},
    {"{0}_shift", "shl shr", "{0}*/*", kTypes},
    {"{0}_compare", kCompare, "{0}*/*", kTypes},
    {"quick_{0}_math", kMath, "{0}*/buffer", kTypes},
    {"quick_{0}_logic", kLogic, "{0}*/buffer", kTypes},
    {"quick_{0}_shift", "shl shr", "{0}*/buffer", kTypes},
    {"quick_{0}_compare", kCompare, "{0}*/buffer", kTypes},
    {"integer_{0}", "{0}", "*",
     "abs abs_diff add_sat sub_sat clamp clz ctz hadd rhadd mad24 mul24 mad_hi mul_hi mad_sat min max rotate upsample"},
    {"integer_dot_product",
     "dot dot_acc_sat dot_4x8packed_ss_int dot_4x8packed_uu_uint dot_4x8packed_su_int dot_4x8packed_us_int "
     "dot_acc_sat_4x8packed_ss_int dot_acc_sat_4x8packed_uu_uint dot_acc_sat_4x8packed_su_int "
     "dot_acc_sat_4x8packed_us_int"},
    {"integer_{0}Assign", "{0}_assign", "*", "add and or"},
    {"integer_subtractAssign", "sub_assign"},
    {"integer_multiplyAssign", "mul_assign"},
    {"integer_divideAssign", "div_assign"},
    {"integer_moduloAssign", "rem_assign"},
    {"integer_exclusiveOrAssign", "xor_assign"},
    {"extended_bit_ops_extract", "bitfield_extract_signed bitfield_extract_unsigned"},
    {"extended_bit_ops_insert", "bitfield_insert"},
    {"extended_bit_ops_reverse", "bit_reverse"},
    {"unary_ops_full", "pre_increment post_increment pre_decrement post_decrement"},
    {"unary_ops_{0}", "pre_{0} post_{0}", "*", "increment decrement"},
    {"vector_scalar", "add sub mul div rem and or xor shl shr lt gt le ge eq ne logical_and logical_or", "*/*scalar*"},
    {"{0}", "{0}", "*", "popcount prefetch work_group_all work_group_any"},
    {"work_group_broadcast_{0}D", "work_group_broadcast", "*/{0}d.*", "1 2 3"},
    {"work_group_reduce_{0}", "work_group_reduce_{0}", "*", "add min max"},
    {"work_group_scan_inclusive_{0}", "work_group_scan_inclusive_{0}", "*", "add min max"},
    {"work_group_scan_exclusive_{0}", "work_group_scan_exclusive_{0}", "*", "add min max"},
    {"vload_{0}", "vload2 vload3 vload4 vload8 vload16", "*/{0}.*", "global local constant private"},
    {"vstore_{0}", "vstore2 vstore3 vstore4 vstore8 vstore16", "*/{0}.*", "global local private"},
    {"async_copy_{0}", "async_work_group_copy", "*/{0}*", kDirections},
    {"async_strided_copy_{0}", "async_work_group_strided_copy", "*/{0}*", kDirections},
    {"async_copy_{0}2D", "", "", kDirections},
    {"async_copy_{0}3D", "", "", kDirections},
    {"async_work_group_copy_fence_import_after_export_aliased_{0}", "", "", kAliasings},
    {"async_work_group_copy_fence_export_after_import_aliased_{0}", "", "", kAliasings},
});

std::vector<Alias> expanded_rows() {
  std::vector<Alias> aliases;
  for (const Row& row : kRows) {
    for (const std::string& word : split(row.each, ' ')) {
      const auto filled = [&](std::string_view text) { return format_arguments(text, fmt::make_format_args(word)); };
      aliases.push_back({filled(row.name), split(filled(row.tests), ' '), filled(row.glob)});
      std::erase(aliases.back().tests, "");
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
        !alias.tests.empty() && tests.contains(alias.tests.front())) {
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
