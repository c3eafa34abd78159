#include "report/console.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/text.h"
#include "model/case.h"
#include "report/cause_text.h"
#include "report/failure_text.h"
#include "report/sightings.h"

namespace gauntlet {
namespace {

constexpr size_t kMostNamesInCommand = 100;
constexpr size_t kDetailsKept = 20'000;  // In each section. It bounds our memory when a driver fails everything.
constexpr int kRed = 31;
constexpr int kGreen = 32;
constexpr int kYellow = 33;
constexpr int kPlain = 0;

struct SectionStyle {
  const char* title;
  size_t most_causes;
  bool has_details;
  int colour;
};

// In the order of Console::Section.
constexpr auto kSectionStyles = std::to_array<SectionStyle>({
    {"Known bugs of this driver, as its baseline lists them", 60, false, kPlain},
    {"Listed as flakes, and failing this time", 20, false, kPlain},
    {"Warnings, of behaviour that the specification leaves open (--strict makes them fail)", 3, true, kYellow},
    {"Unexpected passes, warnings and skips: take them out of the baseline", 20, false, kRed},
    {"Flakes, which failed and then passed (--flakes tolerates them)", 20, true, kRed},
    {"Known failures that now fail in another way (--write-baseline accepts that)", 20, true, kRed},
    {"Failures of cases that are newer than the baseline", 40, true, kRed},
    {"Failures", 40, true, kRed},
});

bool may_use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return refusal == nullptr || *refusal == '\0';
}

// A driver's words must not pass for a line of ours.
std::string one_line(std::string_view text) { return join(split(text, '\n'), "\\n"); }

}  // namespace

Console::Console(std::ostream& out, RunHeader header, size_t columns, TestVerdicts tests)
    : out_(out),
      header_(std::move(header)),
      progress_(out, header_.cases, columns),
      has_colour_(columns != 0 && may_use_colour()),
      tests_(std::move(tests)) {
  const std::string driver =
      formatted("{} {}; {}; OpenCL C {}", header_.platform, header_.driver, header_.opencl_version, header_.language);
  const std::string shard = header_.shards == 1 ? "" : formatted(", shard {}/{}", header_.shard, header_.shards);
  out_ << printable(formatted("clgauntlet {}\nDevice: {}\nDriver: {}\nSeed:   {}\nCases:  {}, level {}{}\n",
                              header_.suite_version, one_line(header_.device), one_line(driver), header_.seed,
                              header_.cases == kOpenEnded ? "counted at the end" : std::to_string(header_.cases),
                              header_.level, shard))
       << std::flush;
}

void Console::add(std::span<const Result> results) {
  has_run_ = true;
  for (const Result& result : results) {
    count(result);
  }
  if (header_.cases != kOpenEnded) {
    progress_.show(tally_, elapsed());
  }
}

void Console::amend(const Amendment& amendment) {
  header_ = amendment.header.value_or(header_);
  causes_ = amendment.causes.empty() ? causes_ : amendment.causes;
  gap_ += amendment.gap;
  for (auto& [section, results] : sections_) {
    std::ranges::for_each(results, [&](auto& entry) { amendment.apply_to(entry.second); });
  }
}

void Console::note(std::string_view line) {
  progress_.clear();
  out_ << printable(line) << '\n' << std::flush;
}

void Console::recall(const Result& result) {
  count(result);
  progress_.start_from(tally_);
}

void Console::count(const Result& result) {
  tally_.add(result);
  if (const std::string lines = tests_.add(result); !lines.empty()) {
    progress_.clear();
    for (const std::string& line : split(trimmed(lines), '\n')) {
      out_ << coloured(line, line.ends_with(" FAILED") ? kRed : kPlain) << '\n' << std::flush;
    }
  }
  for (const Result& incident : result.incidents) {
    Incidents& alike = incidents_[{fails_the_run(incident), kind_of_incident(incident)}];
    if (alike.count++ == 0) {
      alike.first = incident;
    }
  }
  if (result.status == Status::pass && !result.sightings.empty()) {
    sightings_[result.name] = result.sightings;
  }
  if (const std::optional<Section> section = section_of(result)) {
    std::map<std::string, Result>& kept = sections_[*section];
    kept[result.name] = kept.size() < kDetailsKept ? result : Result{result.name, result.status, result.message};
  }
}

std::optional<Console::Section> Console::section_of(const Result& result) const {
  switch (verdict_of(result)) {
    case Verdict::known:
      return Section::known;
    case Verdict::listed_flake:
      return Section::listed_flake;
    case Verdict::unexpected_pass:
      return Section::unexpected_pass;
    case Verdict::fine:
      return result.status == Status::warn ? std::optional(Section::warning) : std::nullopt;
    default:
      // No baseline can list an error.
      const bool is_newer =
          baseline_ && result.since > baseline_->release && !result.baseline && result.status != Status::error;
      return result.is_flake()          ? Section::flake
             : !result.known_as.empty() ? Section::changed
             : is_newer                 ? Section::newer
                                        : Section::regression;
  }
}

std::string Console::coloured(std::string_view text, int colour) const {
  return has_colour_ && colour != kPlain ? formatted("\x1b[1;{}m{}\x1b[0m", colour, text) : std::string(text);
}

std::string Console::section_text(Section section) const {
  if (!sections_.contains(section)) {
    return "";
  }
  const SectionStyle& style = kSectionStyles.at(static_cast<size_t>(section));
  const std::vector<CauseShare> shares = shares_of(sections_.at(section), causes_);
  const std::string release =
      section == Section::newer && baseline_ ? ", which is of clgauntlet " + baseline_->release.text() : "";
  std::string text = formatted("\n{}\n", coloured(formatted("{}{}:", style.title, release), style.colour));
  for (const CauseShare& share : std::span(shares).first(std::min(shares.size(), style.most_causes))) {
    text += style.has_details ? formatted("\n{}\n{}", coloured(printable(share.heading()), style.colour),
                                          printable(share.details(header_)))
                              : printable(formatted("  {}\n", share.line()));
  }
  return text + (shares.size() <= style.most_causes ? ""
                                                    : formatted("  ({} not shown; --html and --journal have all)\n",
                                                                counted(shares.size() - style.most_causes, "cause")));
}

std::string Console::acceptance_text() const {
  if (!baseline_ || !sections_.contains(Section::newer)) {
    return "";
  }
  const std::map<std::string, Result>& newer = sections_.at(Section::newer);
  const bool names_each = newer.size() <= kMostNamesInCommand;
  std::set<std::string> patterns;
  for (const auto& [name, result] : newer) {
    patterns.insert(names_each ? name : parse_case_name(name).test);
  }
  std::vector<std::string> words{"--write-baseline=" + baseline_->path, "--level=" + header_.level};
  words.insert(words.end(), patterns.begin(), patterns.end());
  return printable(formatted("\nTo accept {}:\n  {}\n",
                             names_each ? "these, and no other failure" : "all failures of these tests' newer cases",
                             rerun_command(header_, "--newer-than=" + baseline_->release.text(), words)));
}

std::string Console::incidents_text(std::string_view title, bool fail_the_run) const {
  std::string text;
  for (const auto& [kind, alike] : incidents_) {
    if (kind.first == fail_the_run) {
      const bool is_counted = alike.first.name == kChanceIncident;
      text += formatted("\n{}{}\n{}", alike.first.name, is_counted ? ": " + counted(alike.count, "time") : "",
                        inset(failure_text(header_, alike.first)));
    }
  }
  return text.empty()
             ? ""
             : formatted("\n{}\n{}", coloured(formatted("{}:", title), fail_the_run ? kRed : kPlain), printable(text));
}

std::string Console::counts_text() const {
  std::string text;
  for (const auto& [message, count] : tally_.setbacks) {
    text += formatted("Retried or narrowed down {}: {}\n", counted(count, "time"), one_line(message));
  }
  text += tally_.reruns == 0 ? "" : formatted("Ran again: {}\n", counted(tally_.reruns, "failure"));
  for (const auto& [reason, count] : tally_.skip_reasons) {
    text += formatted("Skipped {}: {}\n", count, reason);
  }
  text += tally_.text() + (has_run_ ? formatted(" ({})\n", duration_text(elapsed())) : "\n");
  if (tally_.total < header_.cases) {
    text += header_.cases == kOpenEnded
                ? "Stopped early.\n"
                : formatted("Stopped early: {} did not run.\n", counted(header_.cases - tally_.total, "case"));
  }
  return text + gap_ + tests_.caveat();
}

void Console::finish(std::string_view findings) {
  using enum Section;
  progress_.clear();
  const int colour = has_failed() ? kRed : tally_.is_all_skipped() ? kYellow : kGreen;
  out_ << printable(sightings_summary(sightings_)) << section_text(known) << section_text(listed_flake)
       << section_text(warning) << incidents_text("Trouble that is no case's, and does not fail the run", false)
       << section_text(unexpected_pass) << section_text(flake) << section_text(changed) << section_text(newer)
       << acceptance_text() << section_text(regression)
       << incidents_text("Trouble that is no case's, but fails the run", true) << printable(findings) << '\n'
       << printable(counts_text())
       << coloured(tests_.closing_line(tally_.total == header_.cases && gap_.empty()), colour) << '\n'
       << std::flush;
}

}  // namespace gauntlet
