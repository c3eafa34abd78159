#include <cmath>
#include <unordered_map>

#include "base/template.h"
#include "base/text.h"
#include "model/case.h"
#include "model/json.h"
#include "report/failure_text.h"
#include "report/report.h"
#include "report/sightings.h"
#include "report/tally.h"

namespace gauntlet {
namespace {

constexpr size_t kDetailBytes = size_t{16} << 20;  // For each run. Past it, a failure keeps its message only.
constexpr size_t kIncidentsShown = 100;

// Each uses only those before it.
constexpr std::array kScripts{"dom.js",   "data.js", "state.js",   "filter.js", "summary.js",
                              "lists.js", "map.js",  "figures.js", "main.js"};

struct PageRun {
  Json data;
  Tally tally;
  uint64_t selected;
  std::string gap;

  Json finished() const {
    Json all = data;
    const bool has_failed = tally.failures() != 0 || tally.total < selected || !gap.empty();
    all["verdict"] = has_failed ? "FAILED" : tally.is_all_skipped() ? "SKIPPED" : "PASSED";
    all["gap"] = tally.total < selected ? formatted("cut short: {} did not run", selected - tally.total) : gap;
    all["setbacks"] = Json::object();
    for (const auto& [message, count] : tally.setbacks) {
      all["setbacks"][printable(message)] = count;
    }
    return all;
  }
};

// The page's data names each text once, and a case is five numbers: test, type, variant, outcome and note.
class HtmlReport : public Report {
 public:
  void begin(const RunHeader& header) override {
    header_ = header;
    detail_bytes_ = 0;
    runs_.push_back({{{"device", printable(header.device)},
                      {"driver", printable(formatted("{} {}", header.platform, header.driver))},
                      {"about", printable(formatted("seed {}, level {}, clgauntlet {}", header.seed, header.level,
                                                    header.suite_version))},
                      {"rerun", rerun_command(header, "CASE")},
                      {"cases", Json::array()},
                      {"causes", Json::array()},
                      {"incidents", Json::array()},
                      {"ms", Json::object()},
                      {"errors", Json::object()},
                      {"reproducers", Json::object()}},
                     {},
                     header.cases});
  }

  void add(const Result& result) override {
    const CaseName name = parse_case_name(result.name);
    std::string note = result.message;
    if (!result.reproducer.empty()) {
      amend({.reproducers = {{result.name, result.reproducer}}});
    }
    if (result.status != Status::pass && result.status != Status::skip && detail_bytes_ < kDetailBytes) {
      note = failure_text(header_, result);
      detail_bytes_ += note.size();
    }
    runs_.back().tally.add(result);
    Json& run = runs_.back().data;
    note += result.status == Status::pass ? sightings_text(result.sightings) : "";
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
  }

  void add_incident(const Result& incident) override {
    if (Json& incidents = runs_.back().data["incidents"]; incidents.size() < kIncidentsShown) {
      incidents.push_back({outcome_of(incident), incident.name, printable(failure_text(header_, incident))});
    }
  }

  void amend(const Amendment& amendment) override {
    PageRun& run = runs_.back();
    for (const auto& [name, path] : amendment.reproducers) {
      run.data["reproducers"][name] = printable(path);
    }
    for (const Cause& cause : amendment.causes) {
      const Finding finding = cause.finding.value_or(Finding{});
      run.data["causes"].push_back({{"title", printable(cause.title)},
                                    {"rule", printable(cause.rule)},
                                    {"finding", finding.title},
                                    {"link", finding.link},
                                    {"cases", cause.cases}});
    }
    run.selected = amendment.header ? amendment.header->cases : run.selected;
    run.gap += amendment.gap;
  }

  std::optional<std::string> text() const override {
    Json runs = Json::array();
    std::ranges::transform(runs_, std::back_inserter(runs), &PageRun::finished);
    std::string script = "'use strict';\n";
    std::ranges::for_each(kScripts, [&](const char* path) { script += page_part(path); });
    // With no "<" in it, the data cannot end its script element.
    const std::string data = formatted(R"({{"texts":{},"runs":{}}})", json_line(texts_), json_line(runs));
    return expand(page_part("page.html"), {{"STYLE", std::string(page_part("page.css"))},
                                           {"SCRIPT", script},
                                           {"DATA", join(split(data, '<'), "\\u003c")}});
  }

 private:
  // The page has the worst of each test and element type, with its case.
  void add_error(const CaseName& name, const UlpError& error) {
    const std::string key = formatted("{}/{}", name.test, name.type.substr(0, name.type.find_first_of("0123456789")));
    Json& worst = runs_.back().data["errors"][key];
    if (worst.is_null() || error.ulps * worst[1].get<double>() > worst[0].get<double>() * error.bound) {
      worst = {std::round(error.ulps * 1000) / 1000, std::round(error.bound * 1000) / 1000,
               formatted("{}/{}/{}", name.test, name.type, name.variant)};
    }
  }

  RunHeader header_;
  size_t detail_bytes_ = 0;
  std::vector<PageRun> runs_;
  Json texts_ = Json::array();
  std::unordered_map<std::string, size_t> numbers_;
};

}  // namespace

std::unique_ptr<Report> html_report() { return std::make_unique<HtmlReport>(); }

}  // namespace gauntlet
