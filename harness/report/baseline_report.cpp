#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "report/baseline.h"
#include "report/report.h"

namespace gauntlet {
namespace {

constexpr std::string_view kFlakeNote = "# A flake, so not listed: ";
constexpr std::string_view kErrorNote = "# An error, so not listed: ";

std::string baseline_entry(const std::string& name, Status status, const Way& way) {
  std::string word(name_of(status));
  word.front() = static_cast<char>(std::toupper(word.front()));
  return formatted("{}{},{}\n", way.kind.empty() ? "" : formatted("{}{}: {}\n", kWayMark, name, way.text()), name,
                   word);
}

std::string heading_of(const Cause& cause) {
  return "# " + join(split(printable(cause.finding ? cause.finding->title : cause.title), '\n'), " ");
}

class BaselineReport : public Report {
 public:
  explicit BaselineReport(const std::string& path) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path)) {
      take_over(read_baseline(path));
    }
  }

  void begin(const RunHeader& header) override {
    cases_ = header.cases;
    conditions_ = conditions_of(header);
    // A run of a few cases says nothing of the others that its release brought.
    const std::optional<Release> release = parse_release(header.suite_version);
    if (release && (!release_ || (header.takes_all_new_cases && release > release_))) {
      release_ = release;
    }
  }

  void amend(const Amendment& amendment) override {
    cases_ = amendment.header ? amendment.header->cases : cases_;
    causes_ = amendment.causes.empty() ? causes_ : amendment.causes;
  }

  void add(const Result& result) override {
    ++added_;
    if (!result.was_passed_over()) {
      record(result);
    }
  }

  void add_incident(const Result& incident) override {
    if (incident.name == kSizeIncident && is_failure(incident.status)) {
      record(incident);
    }
  }

  std::optional<std::string> text() const override {
    if (added_ != cases_) {
      return std::nullopt;
    }
    std::string text = formatted("# clgauntlet {}\n", release_.value_or(Release{}).text());
    std::map<std::string, std::string> left = lines_;
    for (const Baseline::Line& line : with_new_entries()) {
      if (line.is_comment) {
        text += line.text + '\n';
      } else if (const auto listed = left.extract(line.text)) {
        text += listed.mapped();
      }
    }
    return text;
  }

 private:
  using Layout = std::vector<Baseline::Line>;

  // They go to the end of their heading's entries, and a heading that is new goes to the end of the file.
  static void put_under(const std::string& heading, const Layout& entries, Layout& layout) {
    auto place = std::ranges::find(layout, heading, &Baseline::Line::text);
    if (place == layout.end()) {
      place = layout.insert(layout.end(), {{"", true}, {heading, true}}) + 1;
    }
    const auto is_entry_or_blank = [](const Baseline::Line& line) { return !line.is_comment || line.text.empty(); };
    place = std::find_if(place, layout.end(), is_entry_or_blank);
    layout.insert(std::ranges::find_if(place, layout.end(), &Baseline::Line::is_comment), entries.begin(),
                  entries.end());
  }

  Layout with_new_entries() const {
    std::map<std::string, std::string> unplaced = lines_;
    std::ranges::for_each(layout_, [&](const Baseline::Line& line) { unplaced.erase(line.text); });
    Layout layout = layout_;
    const auto place = [&](const std::string& heading, std::vector<std::string> names) {
      std::ranges::sort(names);
      Layout entries;
      for (const std::string& name : names) {
        entries.insert(entries.end(), unplaced.erase(name), {name});
      }
      if (!entries.empty()) {
        put_under(heading, entries, layout);
      }
    };
    std::ranges::for_each(causes_, [&](const Cause& cause) { place(heading_of(cause), cause.cases); });
    for (const auto& [name, line] : std::map(unplaced)) {
      place("# Trouble that is no case's", {name});
    }
    return layout;
  }

  void take_over(Baseline old) {
    release_ = old.release;
    ways_ = std::move(old.ways);
    for (const auto& [name, status] : old.statuses) {
      lines_[name] = baseline_entry(name, status, ways_[name]);
    }
    for (Baseline::Line& line : old.layout) {
      for (const std::string_view note : {kFlakeNote, kErrorNote}) {
        if (line.is_comment && line.text.starts_with(note)) {
          lines_.try_emplace(line.text.substr(note.size()), line.text + '\n');
          line = {line.text.substr(note.size())};
        }
      }
    }
    while (!old.layout.empty() && old.layout.back().text.empty()) {
      old.layout.pop_back();
    }
    layout_ = std::move(old.layout);
  }

  void record(const Result& result) {
    if (!is_failure(result.status)) {
      lines_.erase(result.name);
    } else if (result.passed_again() || result.may_flake || result.status == Status::error) {
      lines_[result.name] = formatted("{}{}\n", result.status == Status::error ? kErrorNote : kFlakeNote, result.name);
    } else {
      // A known failure is not run again, so nothing says that its values are steady.
      const bool is_as_listed = verdict_of(result) == Verdict::known && !result.rerun && result.status == Status::fail;
      lines_[result.name] =
          baseline_entry(result.name, result.status, is_as_listed ? ways_[result.name] : way_of(result, conditions_));
    }
  }

  std::optional<Release> release_;
  Layout layout_;
  std::map<std::string, Way> ways_;
  std::vector<Cause> causes_;
  std::string conditions_;
  uint64_t cases_ = 0;
  uint64_t added_ = 0;
  std::map<std::string, std::string> lines_;  // By case. Those of cases that do not run are the file's old ones.
};

}  // namespace

std::unique_ptr<Report> baseline_report(const std::string& path) { return std::make_unique<BaselineReport>(path); }

}  // namespace gauntlet
