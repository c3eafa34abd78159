#include "app/main.h"

#include "test_workgroup/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::workgroup::add_area>(argc, argv); }
