#include "app/main.h"

#include "test_math/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::math::add_area>(argc, argv); }
