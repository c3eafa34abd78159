#include "report/console.h"

#include <algorithm>

#include "base/text.h"
#include "report/failure_text.h"

namespace gauntlet {
namespace {

constexpr size_t kGroupsShown = 20;
constexpr size_t kWarningGroupsShown = 3;
constexpr size_t kNamesShown = 6;
constexpr size_t kDetailsKept = 2000;  // Of each kind. It bounds our memory when a driver fails everything.

std::string indented(std::string_view text) { return "    " + join(split(trimmed(text), '\n'), "\n    ") + '\n'; }

std::string some_names(std::span<const Result* const> members, size_t most) {
  std::vector<std::string> names;
  for (const Result* member : members.first(std::min(members.size(), most))) {
    names.push_back(member->name);
  }
  return join(names, " ") + (members.size() > most ? formatted(" and {} more", members.size() - most) : "");
}

std::string groups_left_out(size_t groups, size_t shown) {
  return groups <= shown ? ""
                         : formatted("  ({} not shown; --journal records all)\n", counted(groups - shown, "group"));
}

}  // namespace

Console::Console(std::ostream& out, RunHeader header, size_t columns)
    : out_(out), header_(std::move(header)), progress_(out, header_.cases, columns) {
  out_ << printable(
              formatted("clgauntlet {}\nDevice: {}\nDriver: {} {}; {}; OpenCL C {}\nSeed:   {}\nCases:  {}, level {}\n",
                        header_.suite_version, header_.device, header_.platform, header_.driver, header_.opencl_version,
                        header_.language, header_.seed, header_.cases, header_.level))
       << std::flush;
}

void Console::add(std::span<const Result> results) {
  for (const Result& result : results) {
    tally_.add(result);
    if (result.status == Status::skip) {
      continue;
    }
    grouper_.count(result);
    const Verdict verdict = verdict_of(result);
    if (verdict == Verdict::regression) {
      keep(result, regressions_);
    } else if (verdict == Verdict::unexpected_pass) {
      keep(result, unexpected_passes_);
    } else if (verdict == Verdict::known) {
      keep(result, known_);
    } else if (result.status == Status::warn) {
      keep(result, warnings_);
    }
  }
  progress_.show(tally_, elapsed());
}

void Console::keep(const Result& result, std::vector<Result>& kept) {
  kept.push_back(kept.size() < kDetailsKept
                     ? result
                     : Result{.name = result.name, .status = result.status, .message = result.message});
}

std::string Console::detailed_groups(std::string_view title, const std::vector<Result>& results, size_t most) const {
  const std::vector<Group> groups = grouper_.group(results);
  std::string text = groups.empty() ? "" : formatted("\n{}:\n", title);
  for (const Group& group : std::span(groups).first(std::min(groups.size(), most))) {
    text += formatted("\n{}: {}\n", group.pattern, counted(group.members.size(), "case"));
    std::vector<const Result*> others;
    std::vector<Status> shown;  // A crash among wrong results is likely another fault.
    for (const Result* member : group.members) {
      if (std::ranges::count(shown, member->status) == 0) {
        shown.push_back(member->status);
        text += formatted("  {}\n{}", member->name, indented(failure_text(header_, *member)));
      } else {
        others.push_back(member);
      }
    }
    text += others.empty() ? "" : formatted("  also {}\n", some_names(others, kNamesShown));
  }
  return text + groups_left_out(groups.size(), most);
}

std::string Console::brief_groups(std::string_view title, const std::vector<Result>& results) const {
  const std::vector<Group> groups = grouper_.group(results);
  std::string text = groups.empty() ? "" : formatted("\n{}:\n", title);
  for (const Group& group : std::span(groups).first(std::min(groups.size(), kGroupsShown))) {
    text += formatted("  {}: {}\n", group.pattern, some_names(group.members, 2));
  }
  return text + groups_left_out(groups.size(), kGroupsShown);
}

void Console::finish() {
  progress_.clear();
  std::string text = brief_groups("Known bugs of this driver, as its baseline lists them", known_);
  text += detailed_groups("Warnings, of behaviour that the specification leaves open (--strict makes them fail)",
                          warnings_, kWarningGroupsShown);
  text += brief_groups("Unexpected passes: take them out of the baseline", unexpected_passes_);
  text += detailed_groups("Failures", regressions_, kGroupsShown);
  text += '\n';
  for (const auto& [reason, count] : tally_.skip_reasons) {
    text += formatted("Skipped {}: {}\n", count, reason);
  }
  text += formatted("{} ({})\n", tally_.text(), duration_text(elapsed()));
  if (tally_.total < header_.cases) {
    text += formatted("Stopped early: {} did not run.\n", counted(header_.cases - tally_.total, "case"));
  }
  if (tally_.failures() != 0 || tally_.total < header_.cases) {
    text += "FAILED\n";
  } else {
    text += tally_.is_all_skipped() ? "SKIPPED\n" : "PASSED\n";
  }
  out_ << printable(text) << std::flush;
}

}  // namespace gauntlet
