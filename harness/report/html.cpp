#include <unordered_map>

#include "base/template.h"
#include "base/text.h"
#include "model/case.h"
#include "model/json.h"
#include "report/failure_text.h"
#include "report/report.h"

namespace gauntlet {
namespace {

constexpr size_t kDetailBytes = size_t{16} << 20;  // For each run. Past it, a failure keeps its message only.

constexpr size_t kIncidentsShown = 100;

// The page's data names each text once, and a case is five numbers: test, type, variant, outcome and note.
class HtmlReport : public Report {
 public:
  void begin(const RunHeader& header) override {
    header_ = header;
    detail_bytes_ = 0;
    runs_.push_back(
        {{"device", header.device},
         {"driver", formatted("{} {}", header.platform, header.driver)},
         {"about", formatted("seed {}, level {}, clgauntlet {}", header.seed, header.level, header.suite_version)},
         {"rerun", rerun_command(header, "CASE")},
         {"selected", header.cases},
         {"cases", Json::array()},
         {"incidents", Json::array()},
         {"setbacks", Json::object()},
         {"ms", Json::object()},
         {"errors", Json::object()},
         {"reproducers", Json::object()}});
  }

  void add(const Result& result) override {
    const CaseName name = parse_case_name(result.name);
    std::string note = result.message;
    if (!result.reproducer.empty()) {
      amend({{{result.name, result.reproducer}}});
    }
    if (result.status != Status::pass && result.status != Status::skip && detail_bytes_ < kDetailBytes) {
      note = failure_text(header_, result);
      detail_bytes_ += note.size();
    }
    Json& run = runs_.back();
    if (result.status == Status::pass && result.worst_error) {
      note += labelled("worst error", error_text(*result.worst_error));
      add_error(name, *result.worst_error);
    }
    for (const std::string& text :
         {name.test, name.type, name.variant, std::string(outcome_of(result)), printable(note)}) {
      const auto [entry, is_new] = numbers_.try_emplace(text, texts_.size());
      if (is_new) {
        texts_.push_back(text);
      }
      run["cases"].push_back(entry->second);
    }
    run["ms"][name.test] = run["ms"].value(name.test, 0.0) + result.milliseconds;
    for (const auto& [message, count] : result.setbacks) {
      Json& total = run["setbacks"][printable(message)];
      total = count + (total.is_null() ? 0 : total.get<uint64_t>());
    }
  }

  void add_incident(const Result& incident) override {
    if (Json& incidents = runs_.back()["incidents"]; incidents.size() < kIncidentsShown) {
      incidents.push_back({outcome_of(incident), incident.name, printable(failure_text(header_, incident))});
    }
  }

  void amend(const Amendment& amendment) override {
    for (const auto& [name, path] : amendment.reproducers) {
      runs_.back()["reproducers"][name] = printable(path);
    }
    if (amendment.header) {
      runs_.back()["selected"] = amendment.header->cases;
    }
  }

  std::optional<std::string> text() const override {
    // With no "<" in it, the data cannot end its script element.
    const std::string data = formatted(R"({{"texts":{},"runs":{}}})", json_line(texts_), json_line(runs_));
    return expand(page_part("page.html"), {{"STYLE", std::string(page_part("page.css"))},
                                           {"SCRIPT", std::string(page_part("page.js"))},
                                           {"DATA", join(split(data, '<'), "\\u003c")}});
  }

 private:
  // The page has the worst of each test and element type, with its case.
  void add_error(const CaseName& name, const UlpError& error) {
    const std::string key = formatted("{}/{}", name.test, name.type.substr(0, name.type.find_first_of("0123456789")));
    Json& worst = runs_.back()["errors"][key];
    if (worst.is_null() || error.ulps * worst[1].get<double>() > worst[0].get<double>() * error.bound) {
      worst = {error.ulps, error.bound, formatted("{}/{}/{}", name.test, name.type, name.variant)};
    }
  }

  RunHeader header_;
  size_t detail_bytes_ = 0;
  Json runs_ = Json::array();
  Json texts_ = Json::array();
  std::unordered_map<std::string, size_t> numbers_;
};

}  // namespace

std::unique_ptr<Report> html_report() { return std::make_unique<HtmlReport>(); }

}  // namespace gauntlet
