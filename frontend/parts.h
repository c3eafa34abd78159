#pragma once

#include <span>
#include <string_view>

#include "model/catalogue.h"

namespace gauntlet {

// The build defines these.

// One for each folder named test_*.
std::span<const Area> all_areas();

// A shell script of this folder.
std::string_view frontend_script(std::string_view path);

}  // namespace gauntlet
