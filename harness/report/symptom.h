#pragma once

#include "model/result.h"

// What one failure says of itself, whichever case has it.
namespace gauntlet {

// How a wrong value strikes the eye.
enum class Look : uint8_t { none, value, dropped, sign_of_zero, from_nan, not_finite };

struct Symptom {
  std::string kind;   // Such as "crash", "wrong result" or "valid source was refused".
  std::string words;  // What the driver said when it gave up, without what differs from one kernel to the next.
  Look look = Look::none;
  bool has_zero_operand = false;
  bool is_all_wrong = false;

  explicit Symptom(const Result& result);

  // For a title.
  std::string text() const;
};

// A case's own rule is about its values, so a crash, a refusal or a stray write breaks another.
std::string broken_rule(const Result& result);

}  // namespace gauntlet
