#include "report/baseline.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "report/list_file.h"

namespace gauntlet {
namespace {

// Those of deqp-runner. An entry whose word is no failure lists nothing.
std::optional<Status> parse_status(std::string_view word, const ListLine& line) {
  static const std::map<std::string, std::optional<Status>> meanings{{"fail", Status::fail},
                                                                     {"expectedfail", Status::fail},
                                                                     {"crash", Status::crash},
                                                                     {"timeout", Status::timeout},
                                                                     {"pass", {}},
                                                                     {"skip", {}},
                                                                     {"warn", {}},
                                                                     {"flake", {}},
                                                                     {"knownflake", {}},
                                                                     {"missing", {}},
                                                                     {"unexpectedpass", {}}};
  constexpr std::string_view kImprovement = "unexpectedimprovement(";
  std::string key = lower_case(word);
  if (key.starts_with(kImprovement) && key.ends_with(')')) {
    key = key.substr(kImprovement.size(), key.size() - kImprovement.size() - 1);
  }
  if (!meanings.contains(key)) {
    throw UsageError(
        formatted("{}: unknown status '{}'; a baseline takes Fail, Crash or Timeout", line.place, capped(word, 200)));
  }
  return meanings.at(key);
}

bool is_comment(const std::string& line) { return line.starts_with('#'); }

void read_comment(const std::string& line, Baseline& baseline) {
  // A spreadsheet adds commas.
  static const RE2 version_form(R"~(#\s*clgauntlet\s+([\d.]+)[\s,]*)~");
  static const RE2 own_note("# (An error|A flake), so not listed: .*");
  if (std::string version; RE2::FullMatch(line, version_form, &version) && parse_release(version)) {
    baseline.release = parse_release(version).value_or(Release{});
  } else if (!RE2::FullMatch(line, own_note)) {
    baseline.layout.push_back(line);
  }
}

class BaselineReport : public Report {
 public:
  explicit BaselineReport(const std::string& path) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
      const Baseline old = read_baseline(path);
      for (const auto& [name, status] : old.statuses) {
        lines_[name] = entry(name, status);
      }
      // Comments may be headings, so they fix the order. Without any, the file stays sorted.
      layout_ = std::ranges::any_of(old.layout, is_comment) ? old.layout : layout_;
    }
  }

  void begin(const RunHeader& header) override {
    cases_ = header.cases;
    version_ = header.suite_version;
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
    std::string text = formatted("# clgauntlet {}\n", parse_release(version_) ? version_ : Release{}.text());
    std::map<std::string, std::string> left = lines_;
    for (const std::string& old : layout_) {
      const auto listed = left.extract(old);
      text += is_comment(old) ? old + '\n' : listed ? listed.mapped() : "";
    }
    for (const auto& [name, line] : left) {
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

  std::string version_;
  std::vector<std::string> layout_;
  uint64_t cases_ = 0;
  uint64_t added_ = 0;
  std::map<std::string, std::string> lines_;  // By case. Those of cases that do not run are the file's old ones.
};

}  // namespace

Baseline read_baseline(const std::filesystem::path& path) {
  static const RE2 entry_form(R"~("?([^,"]*[^,"\s])\s*"?\s*,\s*"?([^,"]*?)"?\s*(?:,\s*"?[-+.0-9eE]*"?\s*)?)~");
  Baseline baseline;
  for (const ListLine& line : read_list_with_comments(path)) {
    if (is_comment(line.text)) {
      read_comment(line.text, baseline);
      continue;
    }
    std::string name;
    std::string word;
    if (!RE2::FullMatch(line.text, entry_form, &name, &word)) {
      throw UsageError(formatted("{}: expected NAME,STATUS, such as abs/int/buffer,Fail, but found '{}'", line.place,
                                 capped(line.text, 200)));
    }
    const std::optional<Status> status = parse_status(trimmed(word), line);
    if (status && baseline.statuses.emplace(name, *status).first->second != status) {
      throw UsageError(formatted("{}: {} is already listed with another status", line.place, name));
    }
    baseline.layout.push_back(name);
  }
  return baseline;
}

std::unique_ptr<Report> baseline_report(const std::string& path) { return std::make_unique<BaselineReport>(path); }

}  // namespace gauntlet
