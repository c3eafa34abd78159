#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "base/text.h"
#include "model/case.h"
#include "report/failure_text.h"
#include "report/report.h"

namespace gauntlet {
namespace {

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = printable(value).c_str();
}

pugi::xml_node with_counters(pugi::xml_node node, std::string_view name) {
  set(node, "name", name);
  for (const char* counter : {"tests", "failures", "errors", "skipped", "time"}) {
    node.append_attribute(counter) = 0;
  }
  return node;
}

void count(pugi::xml_node suite, const char* counter) {
  for (const pugi::xml_node node : {suite, suite.parent()}) {
    node.attribute(counter) = node.attribute(counter).as_ullong() + 1;
  }
}

void add_time(pugi::xml_node suite, double seconds) {
  for (const pugi::xml_node node : {suite, suite.parent()}) {
    node.attribute("time") = formatted("{:.5f}", node.attribute("time").as_double() + seconds).c_str();
  }
}

// A failure that the gate tolerates is shown as skipped: it neither fails the job nor counts as a pass.
void add_case(pugi::xml_node suite, const Result& result, const std::string& details) {
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", suite.attribute("name").value());
  set(node, "name", result.name);
  set(node, "time", formatted("{:.5f}", result.milliseconds / 1000));
  count(suite, "tests");
  add_time(suite, result.milliseconds / 1000);
  if (fails_the_run(result) || is_failure(result.status) || result.status == Status::skip) {
    auto [element, counter] =
        result.status == Status::error ? std::pair{"error", "errors"} : std::pair{"failure", "failures"};
    if (!fails_the_run(result)) {
      element = counter = "skipped";
    }
    count(suite, counter);
    node = node.append_child(element);
    set(node, "message", formatted("{}: {}", outcome_of(result), result.message));
    if (fails_the_run(result)) {
      set(node, "type", outcome_of(result));
    }
  } else if (!details.empty()) {
    node = node.append_child("system-out");
  }
  if (!details.empty()) {
    node.text() = printable(details).c_str();
  }
}

class JunitReport : public Report {
 public:
  void begin(const RunHeader& header) override { header_ = header; }

  void amend(const Amendment& amendment) override {
    header_ = amendment.header.value_or(header_);
    for (const auto& [name, title] : amendment.titles) {
      if (const auto node = failures_.find(name); node != failures_.end()) {
        pugi::xml_attribute message = node->second.attribute("message");
        message = formatted("{} [{}]", message.value(), printable(title)).c_str();
      }
    }
  }

  void add(const Result& result) override {
    ++added_;
    record(result);
  }

  void add_incident(const Result& incident) override { record(incident); }

  std::optional<std::string> text() const override {
    std::ostringstream out;
    if (added_ == header_.cases) {
      document_.save(out, " ");
      return out.str();
    }
    pugi::xml_document copy;
    copy.reset(document_);
    const std::string message =
        formatted("the run was cut short: {} did not run", counted(header_.cases - added_, "case"));
    add_case(new_suite(copy.first_child(), "clgauntlet"),
             {.name = "run_is_complete", .status = Status::error, .message = message}, "");
    copy.save(out, " ");
    return out.str();
  }

 private:
  void record(const Result& result) {
    const std::string test = parse_case_name(result.name).test;
    pugi::xml_node& suite = suites_[test];
    if (!suite) {
      suite = new_suite(root_, test);
      pugi::xml_node device = suite.append_child("properties").append_child("property");
      set(device, "name", "device");
      set(device, "value", formatted("{}; {} {}", header_.device, header_.platform, header_.driver));
    }
    const bool has_details = fails_the_run(result) || (result.status != Status::pass && result.status != Status::skip);
    add_case(suite, result, has_details ? failure_text(header_, result) : "");
    if (is_failure(result.status)) {
      failures_[result.name] = suite.last_child().first_child();
    }
  }

  pugi::xml_node new_suite(pugi::xml_node root, std::string_view name) const {
    const pugi::xml_node suite = with_counters(root.append_child("testsuite"), name);
    set(suite, "timestamp", header_.started);
    return suite;
  }

  RunHeader header_;
  uint64_t added_ = 0;
  pugi::xml_document document_;
  pugi::xml_node root_ = with_counters(document_.append_child("testsuites"), "clgauntlet");
  std::map<std::string, pugi::xml_node> suites_;
  std::map<std::string, pugi::xml_node> failures_;  // By case.
};

}  // namespace

std::unique_ptr<Report> junit_report() { return std::make_unique<JunitReport>(); }

}  // namespace gauntlet
