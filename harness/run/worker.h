#pragma once

#include "model/catalogue.h"

namespace gauntlet {

// The life of a worker process: builds, runs and checks what the supervisor asks for, until the supervisor has gone.
[[noreturn]] void serve(CatalogueMaker make_catalogue);

}  // namespace gauntlet
