#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"
#include "report/amendment.h"

namespace gauntlet {

// A file made from results, as they come from a run or from its journal.
class Report {
 public:
  virtual ~Report() = default;

  virtual void begin(const RunHeader& header) = 0;
  virtual void add(const Result& result) = 0;
  virtual void add_incident(const Result& incident) = 0;
  virtual void amend(const Amendment& amendment) = 0;

  // Nothing if the file is better left as it is.
  virtual std::optional<std::string> text() const = 0;
};

std::unique_ptr<Report> junit_report();
std::unique_ptr<Report> html_report();  // It takes several runs.
// Brings the file up to date. It keeps its comments, and the lines of cases that do not run.
std::unique_ptr<Report> baseline_report(const std::string& path);

// A file of report/page/, embedded at build time.
std::string_view page_part(std::string_view path);

using Paths = std::vector<std::optional<std::string>>;
bool is_among(const std::string& path, const Paths& paths);

// Throws UsageError if a file to be written is named twice.
void refuse_overwriting(const Paths& outputs, const Paths& inputs);

struct ReportPaths {
  std::optional<std::string> junit;
  std::optional<std::string> html;
  std::optional<std::string> baseline;
};

class ReportFiles {
 public:
  explicit ReportFiles(const ReportPaths& paths);

  // Makes sure that the files can be written, and leaves them as they are.
  void begin(const RunHeader& header);

  // For a run that gets killed, so that it leaves reports that say it was cut short. A stream takes no draft.
  void save_draft() const;

  void add(const Result& result);
  void amend(const Amendment& amendment);
  void save() const;

 private:
  std::vector<std::pair<std::string, std::unique_ptr<Report>>> reports_;
};

}  // namespace gauntlet
