#include "app/main.h"

#include "test_atomics/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::atomics::add_area>(argc, argv); }
