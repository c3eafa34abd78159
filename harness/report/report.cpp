#include "report/report.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/text.h"
#include "os/files.h"

namespace gauntlet {
namespace {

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
    reports_.emplace_back(*paths.baseline, baseline_report(*paths.baseline));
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
