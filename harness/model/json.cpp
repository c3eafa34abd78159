#include "model/json.h"

#include <algorithm>
#include <cmath>

namespace gauntlet {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShownValue, name, decimal, hex)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mismatch, expression, work_item, lane, inputs, expected, actual, wrong_lanes,
                                   first_item)

void to_json(Json& json, const UlpError& error) {
  const auto shortened = [](double ulps) { return ulps < 1e9 ? std::round(ulps * 1000) / 1000 : ulps; };
  json = {{"ulps", shortened(error.ulps)}, {"bound", shortened(error.bound)}};
}

void from_json(const Json& json, UlpError& error) { error = {json.at("ulps"), json.at("bound")}; }

void to_json(Json& json, const Sighting& sighting) {
  json = {{"outcome", sighting.outcome}, {"kind", sighting.kind_name()}, {"count", sighting.count}};
}

void from_json(const Json& json, Sighting& sighting) {
  const auto* kind = std::ranges::find(Sighting::kKindNames, json.at("kind").get<std::string>());
  if (kind == Sighting::kKindNames.end()) {
    throw std::invalid_argument("unknown kind of outcome " + json.at("kind").dump());
  }
  sighting = {json.at("outcome"), static_cast<Sighting::Kind>(kind - Sighting::kKindNames.begin()), json.at("count")};
}

std::string json_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

void to_json(Json& json, Status status) { json = name_of(status); }

void from_json(const Json& json, Status& status) {
  const auto* name = std::ranges::find(kStatusNames, json.get<std::string>());
  if (name == kStatusNames.end()) {
    throw std::invalid_argument("unknown status " + json.dump());
  }
  status = static_cast<Status>(name - kStatusNames.begin());
}

void to_json(Json& json, const Result& result) {
  json = {{"case", result.name}, {"status", result.status}};
  for (const auto& [key, text] :
       {std::pair{"message", &result.message}, std::pair{"rule", &result.rule}, std::pair{"log", &result.log},
        std::pair{"group", &result.group}, std::pair{"reproducer", &result.reproducer},
        std::pair{"cause", &result.cause}, std::pair{"known_as", &result.known_as}}) {
    if (!text->empty()) {
      json[key] = *text;
    }
  }
  if (result.status != Status::skip) {
    json["lanes"] = result.checked_lanes;
    json["ms"] = std::round(result.milliseconds * 100) / 100;
  }
  if (result.mismatch) {
    json["mismatch"] = *result.mismatch;
    json["mismatch"]["checksum"] = result.mismatch->checksum;
  }
  if (result.mismatch && !result.mismatch->accepted.empty()) {
    json["mismatch"]["accepted"] = result.mismatch->accepted;
  }
  if (result.mismatch && result.mismatch->error) {
    json["mismatch"]["error"] = *result.mismatch->error;
  }
  if (result.worst_error) {
    json["worst_error"] = *result.worst_error;
  }
  if (result.since != Release{}) {
    json["since"] = result.since.text();
  }
  if (result.baseline) {
    json["baseline"] = *result.baseline;
  }
  if (result.rerun) {
    json["rerun"] = *result.rerun;
  }
  if (result.values_vary) {
    json["values_vary"] = true;
  }
  if (result.is_racy) {
    json["racy"] = true;
  }
  if (!result.sightings.empty()) {
    json["outcomes"] = result.sightings;
  }
  if (result.may_flake) {
    json["may_flake"] = true;
  }
  if (!result.partners.empty()) {
    json["partners"] = result.partners;
  }
  if (!result.incidents.empty()) {
    json["incidents"] = result.incidents;
  }
  if (!result.setbacks.empty()) {
    json["setbacks"] = result.setbacks;
  }
}

void from_json(const Json& json, Result& result) {
  result = {.name = json.at("case"),
            .status = json.at("status"),
            .message = json.value("message", ""),
            .rule = json.value("rule", ""),
            .log = json.value("log", ""),
            .group = json.value("group", ""),
            .checked_lanes = json.value("lanes", uint64_t{0}),
            .milliseconds = json.value("ms", 0.0),
            .known_as = json.value("known_as", ""),
            .values_vary = json.value("values_vary", false),
            .may_flake = json.value("may_flake", false),
            .cause = json.value("cause", ""),
            .reproducer = json.value("reproducer", ""),
            .partners = json.value("partners", std::vector<std::string>()),
            .setbacks = json.value("setbacks", Setbacks()),
            .sightings = json.value("outcomes", std::vector<Sighting>()),
            .is_racy = json.value("racy", false)};
  if (json.contains("incidents")) {
    for (const Json& incident : json.at("incidents")) {
      if (incident.contains("incidents")) {
        throw std::invalid_argument("an incident has no incidents of its own");
      }
      result.incidents.push_back(incident.get<Result>());
    }
  }
  if (json.contains("rerun")) {
    result.rerun = json.at("rerun").get<Status>();
  }
  if (json.contains("mismatch")) {
    result.mismatch = json.at("mismatch").get<Mismatch>();
    result.mismatch->accepted = json.at("mismatch").value("accepted", "");
    result.mismatch->checksum = json.at("mismatch").value("checksum", uint32_t{0});
    if (json.at("mismatch").contains("error")) {
      result.mismatch->error = json.at("mismatch").at("error").get<UlpError>();
    }
  }
  if (json.contains("worst_error")) {
    result.worst_error = json.at("worst_error").get<UlpError>();
  }
  if (json.contains("since")) {
    result.since = parse_release(json.at("since").get<std::string>()).value_or(Release{});
  }
  if (json.contains("baseline")) {
    result.baseline = json.at("baseline").get<Status>();
  }
}

}  // namespace gauntlet
