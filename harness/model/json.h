#pragma once

#include <nlohmann/json.hpp>

#include "model/result.h"

namespace gauntlet {

using Json = nlohmann::json;

// One line of JSON Lines. Invalid UTF-8 from a driver becomes U+FFFD.
std::string json_line(const Json& value);

// A result is spelt the same between processes and in the journal. Empty fields are left out.
void to_json(Json& json, const Result& result);
void from_json(const Json& json, Result& result);

void to_json(Json& json, Status status);
void from_json(const Json& json, Status& status);

}  // namespace gauntlet
