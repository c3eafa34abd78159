#include "report/suspects.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.h"
#include "model/case.h"

namespace gauntlet {
namespace {

// Each is applied to an operation's name in its turn.
struct Kinship {
  const char* pattern;
  const char* family;
};

constexpr auto kKinships = std::to_array<Kinship>({
    {"(?:half|native|chain|loop)_(.+)", R"(\1)"},
    {"(.+)(?:_assign|_rt[ezpn])", R"(\1)"},
    {"cast_(.+)", R"(convert_\1)"},
    {"convert_u?(?:char|short|int|long)(.*)", R"(convert_integer\1)"},
    {"convert_(?:float|double)", "convert_float"},
    {R"((vload|vstore)a?(_half)?\d*)", R"(\1\2)"},
    {"(?:load|store)_member", "member"},
    {"short_circuit_.+", "short_circuit"},
    {"[lg][te]|eq|ne|logical_.+", "comparison"},
    {"min|max|clamp", "min"},
    {"(?:add|sub)_sat", "add_sat"},
    {"shuffle2?", "shuffle"},
    {"sin|cos|tan|sincos", "sin"},
    {"(?:sin|cos|tan)pi", "sinpi"},
    {"atan(?:pi)?", "atan"},
    {"exp(?:2|10|m1)?|sinh|cosh", "exp"},
    {"pow[nr]?|rootn", "pow"},
    {"fmod|remainder|remquo", "fmod"},
    {"rint|round|trunc|floor|ceil|modf", "rint"},
    {"length|distance", "length"},
    {"get_(?:global_size|num_groups|(?:enqueued_)?local_size)", "get_size"},
    {"(?:struct|pointer)_program_scope", "program_scope"},
    {"async_work_group_.*copy", "async_copy"},
    {"(sub_group_(?:non_uniform_|clustered_)?|work_group_)(?:reduce|scan_..clusive)_(?:add|mul|min|max|and|or|xor)",
     R"(\1reduce)"},
    {"(sub_group_(?:non_uniform_|clustered_)?)(?:reduce|scan_..clusive)_logical_.+", R"(\1logical)"},
    {"get_sub_group_.._mask", "get_sub_group_mask"},
    {"atom(?:ic)?_(?:fetch_)?(.+)", R"(atomic_\1)"},
    {"atomic_(?:min|max)", "atomic_min"},
    {"atomic_(?:add|sub)", "atomic_add"},
    {"atomic_compare_exchange_.+", "atomic_compare_exchange"},
    {"atomic_flag_.+", "atomic_flag"},
    {"(?:goto|return)_(.+)", R"(exit_\1)"},
});

constexpr std::array kProgramTests{"chain_", "loop_", "flow_", "function_", "struct_", "union_", "pointer_"};
constexpr std::array kBuildWords{"denorms_are_zero", "opt_disable", "unoptimised", "binary",      "cl_1_1",
                                 "cl_1_2",           "finite_math", "unsafe_math", "fast_relaxed"};
constexpr std::array kFillerWords{"a", "b", "c", "d", "literal", "shared", "reused", "sync", "end"};

}  // namespace

bool Circumstances::is_floating() const { return element == "float" || element == "double" || element == "half"; }

bool Circumstances::is_program() const {
  return std::ranges::any_of(kProgramTests, [&](const char* start) { return test.starts_with(start); });
}

bool Circumstances::has_literals() const {
  return std::ranges::any_of(
      words, [](const std::string& word) { return word.starts_with("literal") || word == "initialiser"; });
}

std::string Circumstances::build() const {
  const auto found = std::ranges::find_first_of(words, kBuildWords);
  return found == words.end() ? "" : *found == "unoptimised" ? "opt_disable" : *found;
}

const std::string& NameReader::family_of(const std::string& operation) {
  const auto [entry, is_new] = families_.try_emplace(operation, operation);
  for (const Kinship& kinship : is_new ? std::span(kKinships) : std::span<const Kinship>()) {
    RE2::Replace(&entry->second, formatted("^(?:{})$", kinship.pattern), kinship.family);
  }
  return entry->second;
}

Circumstances NameReader::read(const std::string& name) {
  const CaseName parts = parse_case_name(name);
  Circumstances found{parts.test, parts.type.substr(0, parts.type.find_first_of("0123456789")),
                      split(parts.variant, '.')};
  // An operation on floats has nothing to do with the one of the same name on integers.
  const std::string domain = found.is_floating() ? " of floats" : "";
  const bool is_chain = parts.test.starts_with("chain_");
  const bool is_flow = parts.test.starts_with("flow_") && parts.test != "flow_live";
  found.suspects.push_back(
      {family_of(parts.test) + domain, is_chain ? parts.test.substr(std::size("chain")) : parts.test});
  for (const std::string& word : is_chain || is_flow ? found.words : std::vector<std::string>()) {
    if (std::ranges::count(kFillerWords, word) != 0) {
      continue;
    }
    const std::string& family = family_of(word);
    found.suspects.push_back({family + domain, word});
    if (is_flow) {
      const std::string statement = family.substr(0, family.find('_'));
      found.suspects.push_back({statement, statement});
      found.suspects.insert(found.suspects.end(), word.find("never") == std::string::npos ? 0 : 1, {"never", word});
    }
  }
  // The functions of a group share their control flow and their shapes, and a driver often goes wrong for all alike.
  // So it does for atomic functions in one address space, or with one order or scope.
  if (!found.is_program() && (parts.test.find("_group") != std::string::npos || parts.test.starts_with("barrier_") ||
                              parts.test.starts_with("atom") || parts.test.starts_with("litmus_"))) {
    std::ranges::for_each(found.words, [&](const std::string& word) {
      found.suspects.push_back({"variant " + word, word});
    });
  }
  std::ranges::stable_sort(found.suspects, {}, &Suspect::family);
  const auto is_same = [](const Suspect& one, const Suspect& other) { return one.family == other.family; };
  found.suspects.erase(std::unique(found.suspects.begin(), found.suspects.end(), is_same), found.suspects.end());
  return found;
}

}  // namespace gauntlet
