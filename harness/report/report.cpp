#include "report/report.h"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

class BaselineReport : public Report {
 public:
  void begin(const RunHeader& header) override { awaited_ = header.cases; }

  void add(const Result& result) override {
    --awaited_;
    if (!is_failure(result.status)) {
      return;
    }
    std::string status(name_of(result.status));
    status.front() = static_cast<char>(std::toupper(status.front()));
    if (result.is_flake() || result.may_flake || result.status == Status::error) {
      lines_.insert(
          formatted("# {}, so not listed: {}\n", result.status == Status::error ? "An error" : "A flake", result.name));
    } else {
      lines_.insert(formatted("{},{}\n", result.name, status));
    }
  }

  std::optional<std::string> text() const override {
    return awaited_ == 0 ? std::optional(join(std::vector(lines_.begin(), lines_.end()), "")) : std::nullopt;
  }

 private:
  uint64_t awaited_ = 0;
  std::set<std::string> lines_;
};

bool is_same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return !fs::is_other(one, ignored) &&
         (fs::equivalent(one, other, ignored) ||
          fs::absolute(one, ignored).lexically_normal() == fs::absolute(other, ignored).lexically_normal());
}

}  // namespace

std::unique_ptr<Report> baseline_report() { return std::make_unique<BaselineReport>(); }

void save_file(const std::string& path, const std::optional<std::string>& text) {
  if (std::ofstream file(path, text ? std::ios::trunc : std::ios::app); !(file << text.value_or("") << std::flush)) {
    throw UsageError(formatted("cannot write {}: {}", path, std::strerror(errno)));
  }
}

void refuse_overwriting(const Paths& outputs, const Paths& inputs) {
  Paths taken = inputs;
  for (const std::optional<std::string>& output : outputs) {
    if (output && std::ranges::any_of(taken, [&](const auto& path) { return path && is_same_file(*output, *path); })) {
      throw UsageError(formatted("writing {} would overwrite a file that this command also uses", *output));
    }
    taken.push_back(output);
  }
}

ReportFiles::ReportFiles(const ReportPaths& paths) {
  for (const auto& [path, make] : {std::pair{paths.junit, &junit_report}, std::pair{paths.html, &html_report},
                                   std::pair{paths.baseline, &baseline_report}}) {
    if (path) {
      reports_.emplace_back(*path, make());
    }
  }
}

void ReportFiles::begin(const RunHeader& header) {
  for (const auto& [path, report] : reports_) {
    report->begin(header);
    if (std::error_code ignored; !std::filesystem::is_fifo(path, ignored)) {
      save_file(path, report->text());
    }
  }
}

void ReportFiles::add(const Result& result) {
  for (const auto& [path, report] : reports_) {
    report->add(result);
  }
}

void ReportFiles::save() const {
  for (const auto& [path, report] : reports_) {
    save_file(path, report->text());
  }
}

}  // namespace gauntlet
