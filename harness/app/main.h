#pragma once

#include "model/catalogue.h"

namespace gauntlet {

// The whole of an area binary's main().
int area_main(int argc, const char* const* argv, Area area);

}  // namespace gauntlet
