#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include "model/release.h"
#include "model/sighting.h"
#include "model/ulp_error.h"

namespace gauntlet {

enum class Status : uint8_t { pass, fail, crash, timeout, skip, warn, error };

inline constexpr std::array<std::string_view, 7> kStatusNames{"pass", "fail", "crash", "timeout",
                                                              "skip", "warn", "error"};
constexpr std::string_view name_of(Status status) { return kStatusNames[static_cast<size_t>(status)]; }
constexpr bool is_failure(Status status) {
  return status != Status::pass && status != Status::skip && status != Status::warn;
}

// A value as reports show it.
struct ShownValue {
  std::string name;
  std::string decimal;
  std::string hex;
};

// The first wrong lane of a case.
struct Mismatch {
  std::string expression;
  std::string work_item;
  int lane = 0;
  std::vector<ShownValue> inputs;
  ShownValue expected;
  ShownValue actual;
  uint64_t wrong_lanes = 0;
  uint64_t first_item = 0;  // Of its launch.
  size_t part = 0;          // Of its case. It is not recorded.
  std::string accepted;     // All values that would pass, if there are several.
  std::optional<UlpError> error;
  uint32_t checksum = 0;  // Of all the wrong values and their places. 0 if it is not known.
};

// How many tries ended in each message. Narrowing trouble down takes many.
using Setbacks = std::map<std::string, uint64_t>;

inline void add_up(Setbacks& total, const Setbacks& more) {
  for (const auto& [message, count] : more) {
    total[message] += count;
  }
}

// The names of incidents: trouble that no case is charged with.
inline constexpr const char* kSizeIncident = "program/any/size";
inline constexpr const char* kChanceIncident = "program/any/chance";

// How the message of a failure starts, if something changed that had to stay.
inline constexpr std::string_view kStrayWrite = "stray write";
// How the message of a wrong result ends, if the lane is as it was before the launch.
inline constexpr std::string_view kDroppedStore = "so the store may have been dropped";

// How the message of a failure ends, if the case passed in its home kernel.
inline constexpr std::string_view kOnlyAwayFromHome =
    "; only in the kernel that this selection gave it, and not in its own";

inline constexpr const char* kListedSkip = "listed in --skips";
inline constexpr const char* kBudgetSkip = "left out by --budget";

struct Result {
  std::string name;
  Status status = Status::pass;
  std::string message;
  std::string rule;
  std::optional<Mismatch> mismatch;
  std::string log;    // The build log, or the last that the driver printed.
  std::string group;  // The work-group size that ran, such as "8x4".
  uint64_t checked_lanes = 0;
  std::optional<UlpError> worst_error;  // Of the lanes that are within their bounds.
  double milliseconds = 0;              // The case's share of its program's time.
  bool was_built = true;                // On a driver that can run kernels at all. It is not recorded.
  std::optional<Status> baseline;       // What the baseline lists for it.
  std::optional<Status> rerun;          // Of a failure: the status when the same program ran once more.
  std::string known_as;                 // How the baseline says that it fails, if it now fails in another way.
  bool values_vary = false;             // It fails each time, but not with the same values.
  bool may_flake = false;               // The list of flakes has it.
  Release since;                        // Of a failure: the release that brought its case.
  std::string cause;                    // A title, which all results of one cause share.
  std::string reproducer;               // The path of one for its cause.
  // The other cases that it takes to fail. Of an incident: the selected cases that were in its program or kernel.
  std::vector<std::string> partners;
  // These two are of the case's program, and say nothing of the case. It only carries them into the journal.
  std::vector<Result> incidents;
  Setbacks setbacks;
  std::vector<Sighting> sightings;  // Of a litmus test.
  // It failed where work-items race. One such result proves the fault, and it need not come again.
  bool is_racy = false;

  bool passed_again() const { return rerun && !is_failure(*rerun); }
  bool is_flake() const { return passed_again() && !is_racy; }
  bool was_left_out() const { return message == kBudgetSkip; }
  bool was_passed_over() const { return message == kListedSkip || was_left_out(); }  // At the user's wish.
  bool is_incident() const { return name == kSizeIncident || name == kChanceIncident; }
};

// The same for incidents that differ only in where they struck.
inline std::string kind_of_incident(const Result& incident) {
  return incident.name + ' ' + std::string(name_of(incident.status)) + ' ' +
         incident.message.substr(0, incident.message.rfind(';'));
}

// How a result counts, once the baseline is applied.
enum class Verdict : uint8_t { fine, known, unexpected_pass, regression, listed_flake };

// A listed case that no longer fails is an unexpected pass even if it warns or is skipped, as in deqp-runner.
inline Verdict verdict_of(const Result& result) {
  if (result.may_flake && result.status != Status::error) {
    return is_failure(result.status) ? Verdict::listed_flake : Verdict::fine;
  }
  if (is_failure(result.status)) {
    return result.baseline == result.status && result.known_as.empty() ? Verdict::known : Verdict::regression;
  }
  return result.baseline && !result.was_passed_over() ? Verdict::unexpected_pass : Verdict::fine;
}
inline bool fails_the_run(const Result& result) {
  return verdict_of(result) == Verdict::regression || verdict_of(result) == Verdict::unexpected_pass;
}

}  // namespace gauntlet
