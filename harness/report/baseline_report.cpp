#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "report/baseline.h"
#include "report/report.h"

namespace gauntlet {
namespace {

constexpr std::string_view kFlakeNote = "# A flake, so not listed: ";
constexpr std::string_view kErrorNote = "# An error, so not listed: ";
constexpr std::string_view kNewHeading = "# Not yet under a heading";

std::string baseline_entry(const std::string& name, Status status) {
  std::string word(name_of(status));
  word.front() = static_cast<char>(std::toupper(word.front()));
  return formatted("{},{}\n", name, word);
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
    // A run of a few cases says nothing of the others that its release brought.
    const std::optional<Release> release = parse_release(header.suite_version);
    if (release && (!release_ || (header.takes_all_new_cases && release > release_))) {
      release_ = release;
    }
  }

  void amend(const Amendment& amendment) override { cases_ = amendment.header ? amendment.header->cases : cases_; }

  void add(const Result& result) override {
    ++added_;
    if (result.message != kListedSkip) {
      record(result);
    }
  }

  void add_incident(const Result& incident) override {
    if (incident.name == kSizeIncident && is_failure(incident.status)) {
      record(incident);
    }
  }

  std::optional<std::string> text() const override {
    std::string text = formatted("# clgauntlet {}\n", release_.value_or(Release{}).text());
    std::map<std::string, std::string> left = lines_;
    std::string_view heading;
    for (const Baseline::Line& old : layout_) {
      if (old.is_comment) {
        text += old.text + '\n';
        heading = old.text.empty() ? heading : old.text;
      } else if (const auto listed = left.extract(old.text)) {
        text += listed.mapped();
      }
    }
    text += left.empty() || heading.empty() || heading == kNewHeading ? "" : formatted("\n{}\n", kNewHeading);
    for (const auto& [name, line] : left) {
      text += line;
    }
    return added_ == cases_ ? std::optional(text) : std::nullopt;
  }

 private:
  void take_over(Baseline old) {
    release_ = old.release;
    for (const auto& [name, status] : old.statuses) {
      lines_[name] = baseline_entry(name, status);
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
    // Comments may be headings, so they fix the order. Without any, the file stays sorted.
    if (std::ranges::any_of(old.layout, &Baseline::Line::is_comment)) {
      layout_ = std::move(old.layout);
    }
  }

  void record(const Result& result) {
    if (!is_failure(result.status)) {
      lines_.erase(result.name);
    } else if (result.is_flake() || result.may_flake || result.status == Status::error) {
      lines_[result.name] = formatted("{}{}\n", result.status == Status::error ? kErrorNote : kFlakeNote, result.name);
    } else {
      lines_[result.name] = baseline_entry(result.name, result.status);
    }
  }

  std::optional<Release> release_;
  std::vector<Baseline::Line> layout_;
  uint64_t cases_ = 0;
  uint64_t added_ = 0;
  std::map<std::string, std::string> lines_;  // By case. Those of cases that do not run are the file's old ones.
};

}  // namespace

std::unique_ptr<Report> baseline_report(const std::string& path) { return std::make_unique<BaselineReport>(path); }

}  // namespace gauntlet
