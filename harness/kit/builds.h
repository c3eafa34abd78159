#pragma once

#include "model/case.h"

// The ways to build a case besides the usual one. A family takes those that it has a use for.
namespace gauntlet {

struct NamedBuild {
  std::string_view name;
  Build build;
  Release since;
};

inline constexpr NamedBuild kOptDisable{"opt_disable", {.optimise = false}};
inline constexpr NamedBuild kFromBinary{"binary", {.from_binary = true}};
inline constexpr NamedBuild kLanguage11{"cl_1_1", {.language = 110}};
inline constexpr NamedBuild kLanguage12{"cl_1_2", {.language = 120}};
inline constexpr NamedBuild kLanguage20{"cl_2_0", {.language = 200}};
inline constexpr NamedBuild kLanguage30{"cl_3_0", {.language = 300}};
inline constexpr NamedBuild kLanguage31{"cl_3_1", {.language = 310}};

inline constexpr std::array kFloatBuilds{
    NamedBuild{"denorms_are_zero", {.float_option = FloatOption::denorms_are_zero}, {0, 5}},
    NamedBuild{"correctly_rounded", {.float_option = FloatOption::correctly_rounded}, {0, 5}},
    NamedBuild{"mad_enable", {.float_option = FloatOption::mad_enable}, {0, 5}},
    NamedBuild{"no_signed_zeros", {.float_option = FloatOption::no_signed_zeros}, {0, 5}},
    NamedBuild{"finite_math", {.float_option = FloatOption::finite_math}, {0, 5}},
    NamedBuild{"unsafe_math", {.float_option = FloatOption::unsafe_math}, {0, 5}},
    NamedBuild{"fast_relaxed", {.float_option = FloatOption::fast_relaxed}, {0, 5}}};

// An optional feature is sure to be there under the device's highest language version only.
inline bool can_build(const Build& build, const Needs& needs) {
  return build.language == 0 || (build.language >= needs.language && (needs.features.empty() || build.language >= 310));
}

}  // namespace gauntlet
