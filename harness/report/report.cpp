#include "report/report.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "report/baseline.h"

namespace gauntlet {
namespace {

class BaselineReport : public Report {
 public:
  explicit BaselineReport(const std::string& path) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
      for (const auto& [name, status] : read_baseline(path)) {
        lines_[name] = entry(name, status);
      }
    }
  }

  void begin(const RunHeader& header) override { cases_ = header.cases; }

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
    std::string text;
    for (const auto& [name, line] : lines_) {
      text += line;
    }
    return added_ == cases_ ? std::optional(text) : std::nullopt;
  }

 private:
  void record(const Result& result) {
    if (!is_failure(result.status)) {
      lines_.erase(result.name);
    } else if (result.is_flake() || result.may_flake || result.status == Status::error) {
      lines_[result.name] =
          formatted("# {}, so not listed: {}\n", result.status == Status::error ? "An error" : "A flake", result.name);
    } else {
      lines_[result.name] = entry(result.name, result.status);
    }
  }

  static std::string entry(const std::string& name, Status status) {
    std::string word(name_of(status));
    word.front() = static_cast<char>(std::toupper(word.front()));
    return formatted("{},{}\n", name, word);
  }

  uint64_t cases_ = 0;
  uint64_t added_ = 0;
  std::map<std::string, std::string> lines_;  // By case. Those of cases that do not run are the file's old ones.
};

void save_report(const std::string& path, const Report& report) {
  if (const std::optional<std::string> text = report.text()) {
    write_text(path, *text);
  }
}

bool is_same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return !fs::is_other(one, ignored) &&
         (fs::equivalent(one, other, ignored) ||
          fs::absolute(one, ignored).lexically_normal() == fs::absolute(other, ignored).lexically_normal());
}

}  // namespace

bool is_among(const std::string& path, const Paths& paths) {
  return std::ranges::any_of(paths, [&](const auto& other) { return other && is_same_file(path, *other); });
}

void refuse_overwriting(const Paths& outputs, const Paths& inputs) {
  Paths taken = inputs;
  for (const std::optional<std::string>& output : outputs) {
    if (output && is_among(*output, taken)) {
      throw UsageError(formatted("writing {} would overwrite a file that this command also uses", *output));
    }
    taken.push_back(output);
  }
}

ReportFiles::ReportFiles(const ReportPaths& paths) {
  for (const auto& [path, make] : {std::pair{paths.junit, &junit_report}, std::pair{paths.html, &html_report}}) {
    if (path) {
      reports_.emplace_back(*path, make());
    }
  }
  if (paths.baseline) {
    reports_.emplace_back(*paths.baseline, std::make_unique<BaselineReport>(*paths.baseline));
  }
}

void ReportFiles::begin(const RunHeader& header) {
  for (const auto& [path, report] : reports_) {
    report->begin(header);
    require_writable(path);
  }
}

void ReportFiles::save_draft() const {
  for (const auto& [path, report] : reports_) {
    // A device that is full should say so now, rather than after the run.
    if (std::error_code ignored; !is_stream(path) || std::filesystem::is_character_file(path, ignored)) {
      save_report(path, *report);
    }
  }
}

void ReportFiles::add(const Result& result) {
  for (const auto& [path, report] : reports_) {
    report->add(result);
    for (const Result& incident : result.incidents) {
      report->add_incident(incident);
    }
  }
}

void ReportFiles::amend(const Amendment& amendment) {
  for (const auto& [path, report] : reports_) {
    report->amend(amendment);
  }
}

void ReportFiles::save() const {
  for (const auto& [path, report] : reports_) {
    save_report(path, *report);
  }
}

}  // namespace gauntlet
