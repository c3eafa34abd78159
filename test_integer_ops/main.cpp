#include "app/main.h"

#include "test_integer_ops/area.h"

int main(int argc, char** argv) { return gauntlet::area_main<gauntlet::integer_ops::add_area>(argc, argv); }
