#include "app/main.h"

#include "test_subgroup/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::subgroup::add_area>(argc, argv); }
