#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"
#include "model/caps.h"
#include "model/release.h"

namespace gauntlet {

// As a case has it, `quick` marks the plain ones: they share kernels only with each other, and the Khronos CTS's names
// select them at that level. The quick level itself is a sample of them and of the `standard` ones: see model/cover.h.
enum class Level : uint8_t { quick, standard, exhaustive };

// As --level spells them.
inline constexpr std::array<std::string_view, 3> kLevelNames{"quick", "default", "exhaustive"};
constexpr std::string_view name_of(Level level) { return kLevelNames[static_cast<size_t>(level)]; }

// What the specification asks, in a sentence, and its anchor in the OpenCL C specification.
struct Rule {
  std::string_view anchor;
  std::string_view text;
};

// The build options that change what floating results may be.
enum class FloatOption : uint8_t {
  none,
  denorms_are_zero,
  correctly_rounded,
  mad_enable,
  no_signed_zeros,
  finite_math,
  unsafe_math,
  fast_relaxed,
};
inline constexpr std::array<std::string_view, 8> kFloatOptionTexts{"",
                                                                   "-cl-denorms-are-zero",
                                                                   "-cl-fp32-correctly-rounded-divide-sqrt",
                                                                   "-cl-mad-enable",
                                                                   "-cl-no-signed-zeros",
                                                                   "-cl-finite-math-only",
                                                                   "-cl-unsafe-math-optimizations",
                                                                   "-cl-fast-relaxed-math"};
constexpr std::string_view text_of(FloatOption option) { return kFloatOptionTexts[static_cast<size_t>(option)]; }

// How a program is built. Only cases that agree on this share one.
struct Build {
  int language = 0;  // Exactly this version of OpenCL C; 0 for the device's highest.
  bool optimise = true;
  bool from_binary = false;  // Built, saved as a binary and loaded again.
  FloatOption float_option = FloatOption::none;

  uint32_t given_program = 0;  // If not 0, tells apart programs that come whole from outside: see GivenProgram.

  auto operator<=>(const Build&) const = default;
};

// The compile cost of one plain expression. Costs decide how many cases share a kernel and a program.
inline constexpr uint32_t kExpressionCost = 4;
// What a kernel costs before it holds any case.
inline constexpr uint32_t kKernelOverhead = 16 * kExpressionCost;
// The cost of a sweep. It is enough for a program of its own, so its result is recorded as soon as it ends.
inline constexpr uint32_t kSweepCost = 2000 * kExpressionCost;

// What tells apart the cases of one test and type.
struct Variant {
  // Those that are not empty make up its name, in this order.
  std::string_view space;
  std::string_view row;
  std::string_view form;
  std::string_view situation;
  std::string_view build;
  std::string_view shape;
  std::string program;  // Of a whole program, which has a name of its own.

  enum class Literals : uint8_t { none, some, all };
  Literals literals = Literals::none;  // Among the operands.
  bool has_scalar_operand = false;     // Beside vectors.

  std::string name() const;
  bool is_plain() const;
};
// The name of a variant with no part: all operands come from buffers, in the same width.
inline constexpr std::string_view kPlainVariant = "buffer";

// Which failures of a case are only warnings.
enum class Leniency : uint8_t {
  none,
  refusal,      // Of its source, since the specification does not ask for this overload.
  any_failure,  // Once it is built, since it expects more than the specification promises.
};

// What decides which cases share a kernel.
struct Fusing {
  // Cases of a family with the same key, level, release and build may share one. 0 asks for a kernel of its own.
  uint64_t key = 0;
  // If not 0, it takes the key's place once a selection has moved the case. More cases have it in common.
  uint64_t wider_key = 0;
  // Likewise, but only in the quick level, since such kernels may hide a fault.
  uint64_t quick_key = 0;
  uint32_t cost = kExpressionCost;
  uint32_t most_kernel_cost = UINT32_MAX;  // Even if the driver would take more.
  uint32_t lanes = 1;                      // How many a work-item moves or computes.
  bool hinders_vectorising = false;        // A driver that would vectorise its neighbours may not do so beside it.
  bool calls_library = false;  // It may call the math library: a floating expression that costs more than an operator.
  bool is_sweep = false;       // It runs for seconds.
  bool is_race = false;        // It finds its faults only if its groups run at the same time.
  // A driver may compile all kernels of its program in another way for its sake, and so hide their faults.
  bool alters_program = false;
  // It loses little outside a driver's loop over work-items. It has no barrier, and its launches have one dimension.
  // Its only parameters are an arena of outputs and one of inputs.
  bool can_be_routine = false;

  uint64_t key_away(bool is_quick) const {
    if (is_quick && quick_key != 0) {
      return quick_key;
    }
    return wider_key != 0 ? wider_key : key;
  }
};

// What only a case that comes from no row has: a file's, or a random program.
struct Rowless {
  std::string_view kind;                                                // In the name, it takes the place of the type.
  std::function<std::optional<std::string>(const Capabilities&)> lack;  // What Needs cannot say.
  std::string defect;                                                   // Why it can never run. It is an error.
};

struct Case {
  std::string_view test;
  Type type;
  Variant variant;
  Release since;
  Level level = Level::quick;
  Rule rule;
  Needs needs;
  Build build;
  Leniency leniency = Leniency::none;
  Fusing fusing;
  uint32_t parts = 1;  // Expressions that can be run apart: see EmitOptions.
  Rowless rowless;

  std::string name() const;
  // With those of its type.
  Needs all_needs() const;
};

// The three parts of a name that comes from a user, a journal or a baseline.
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
