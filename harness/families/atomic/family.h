#pragma once

#include <memory>

#include "families/atomic/litmus.h"
#include "families/atomic/row.h"
#include "model/family.h"

namespace gauntlet::atomic {

std::unique_ptr<Family> family_of(Rows rows);
std::unique_ptr<Family> family_of(std::vector<Litmus> tests);

}  // namespace gauntlet::atomic
