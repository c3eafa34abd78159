#include "app/main.h"

#include "test_store/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::store::add_area>(argc, argv); }
