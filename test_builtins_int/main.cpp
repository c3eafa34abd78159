#include "app/main.h"

#include "test_builtins_int/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::builtins_int::add_area>(argc, argv); }
