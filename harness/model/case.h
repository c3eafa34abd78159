#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"
#include "model/caps.h"

namespace gauntlet {

enum class Level : uint8_t { quick, standard, exhaustive };

// As --level spells them.
inline constexpr std::array<std::string_view, 3> kLevelNames{"quick", "default", "exhaustive"};
constexpr std::string_view name_of(Level level) { return kLevelNames[static_cast<size_t>(level)]; }

// What the specification asks, in a sentence, and its anchor in the OpenCL C specification.
struct Rule {
  std::string_view anchor;
  std::string_view text;
};

// How a program is built. Only cases that agree on this share one.
struct Build {
  int language = 0;  // Exactly this version of OpenCL C; 0 for the device's highest.
  bool optimise = true;
  bool from_binary = false;  // Built, saved as a binary and loaded again.

  uint32_t given_program = 0;  // If not 0, tells apart programs that come whole from outside: see GivenProgram.

  auto operator<=>(const Build&) const = default;
};

// The compile cost of one plain expression. Costs decide how many cases share a kernel and a program.
inline constexpr uint32_t kExpressionCost = 4;
// That of a case that runs for seconds. It gets a program of its own, so its result is recorded as soon as it ends.
inline constexpr uint32_t kLongCaseCost = 2000 * kExpressionCost;

struct Case {
  std::string_view test;
  Type type;
  std::string variant;
  Level level = Level::quick;
  Rule rule;
  Needs needs;
  Build build;
  // The case expects more than the specification promises, so a failure is a warning.
  bool advisory = false;
  // The specification does not ask for this overload, so a driver that refuses the source gets a warning.
  bool may_be_refused = false;
  // Cases of a family with the same key, level and build may share a kernel. 0 asks for a kernel of its own.
  uint64_t fusion_key = 0;
  uint32_t cost = kExpressionCost;
  uint32_t most_kernel_cost = UINT32_MAX;  // Even if the driver would take more.
  bool hinders_vectorising = false;        // A driver that would vectorise its neighbours may not do so beside it.
  uint32_t lanes = type.width;             // How many a work-item moves or computes.

  uint32_t parts = 1;     // Expressions that can be run apart: see Focus.
  std::string_view kind;  // In the name, it takes the place of the type in a case that has none.
  std::function<std::optional<std::string>(const Capabilities&)> lack;  // What `needs` cannot say.
  std::string defect;                                                   // Why it can never run. It is an error.

  std::string name() const;
  // With those of its type.
  Needs all_needs() const;
};

// The parts of a case's name.
struct CaseName {
  std::string test;
  std::string type;
  std::string variant;
};
CaseName parse_case_name(std::string_view name);

// Why the device cannot run the case.
std::optional<std::string> skip_reason(const Case& one, const Capabilities& caps);

// The options for clBuildProgram.
std::string build_options(const Build& build, const Capabilities& caps, std::string_view user_options);

}  // namespace gauntlet
