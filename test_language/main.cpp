#include "app/main.h"

#include "test_language/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::language::add_area>(argc, argv); }
