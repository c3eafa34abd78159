find_package(GTest REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
include(GoogleTest)

# The self-tests spend their time in the compiler, not in their own code.
add_compile_options(-O0)

# Unit tests need no device. They link every area's rows, and the harness short of what talks to a driver or a user.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources} fuzz/piglit_fuzzer.cpp ${CLGAUNTLET_AREA_LIST})
target_link_libraries(unit_tests PRIVATE GTest::gmock GTest::gtest_main Boost::boost)
list(TRANSFORM CLGAUNTLET_AREAS APPEND _rows OUTPUT_VARIABLE area_rows)
if(CLGAUNTLET_SANITIZE)
  foreach(library IN LISTS area_rows ITEMS harness)
    get_target_property(sources ${library} SOURCES)
    list(APPEND sanitized ${sources})
  endforeach()
  list(FILTER sanitized EXCLUDE REGEX "/harness/(app|device)/|/run/worker\\.cpp|/reproduce/")
  add_library(sanitized STATIC ${sanitized})
  unite_by_folder(sanitized)
  target_include_directories(sanitized PUBLIC $<TARGET_PROPERTY:harness,INCLUDE_DIRECTORIES>)
  target_compile_definitions(sanitized PUBLIC _GLIBCXX_ASSERTIONS)
  target_compile_options(sanitized PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(sanitized PUBLIC -fsanitize=address,undefined)
  # The real harness comes second, so it supplies only what is left out above.
  target_link_libraries(unit_tests PRIVATE sanitized harness)
  set_target_properties(sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
else()
  target_link_libraries(unit_tests PRIVATE ${area_rows})
endif()
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit TIMEOUT 600)

# The layer is loaded into the driver's process, so it too brings no libstdc++.
file(GLOB layer_sources CONFIGURE_DEPENDS layer/*.cpp)
add_library(fault_layer MODULE ${layer_sources})
target_include_directories(fault_layer PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(fault_layer PRIVATE -O1 -fvisibility=hidden)
target_link_libraries(fault_layer PRIVATE OpenCL::Headers nlohmann_json::nlohmann_json static_runtime)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${support_sources})
target_compile_definitions(support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BINARY_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  FAULT_LAYER="$<TARGET_FILE:fault_layer>")
target_link_libraries(support PUBLIC harness)
add_dependencies(support fault_layer)

file(GLOB driver_sources CONFIGURE_DEPENDS drivers/*.cpp)
add_executable(driver_tests ${driver_sources})
target_link_libraries(driver_tests PRIVATE support test_builtins_int_rows GTest::gmock GTest::gtest_main)
add_dependencies(driver_tests clgauntlet ${CLGAUNTLET_AREAS})
gtest_discover_tests(driver_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS drivers TIMEOUT 600)

# These go through every case, so they link the optimised harness, and are optimised themselves.
file(GLOB catalogue_sources CONFIGURE_DEPENDS catalogue/*.cpp)
add_executable(catalogue_tests ${catalogue_sources} ${CLGAUNTLET_AREA_LIST})
target_compile_options(catalogue_tests PRIVATE -O1)
target_link_libraries(catalogue_tests PRIVATE support ${area_rows} GTest::gmock GTest::gtest_main)
gtest_discover_tests(catalogue_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS catalogue TIMEOUT 600)

file(GLOB mutation_sources CONFIGURE_DEPENDS mutation/*.cpp)
add_executable(mutation_benchmark ${mutation_sources})
target_link_libraries(mutation_benchmark PRIVATE support CLI11::CLI11)
# Each commit tries another sample, and the same one each time.
execute_process(COMMAND git rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE commit
  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
add_test(NAME mutation_sample COMMAND mutation_benchmark --sample 8 --seed commit${commit} --jobs 1)
set_tests_properties(mutation_sample PROPERTIES LABELS drivers TIMEOUT 600)

set_target_properties(unit_tests driver_tests catalogue_tests mutation_benchmark PROPERTIES UNITY_BUILD_BATCH_SIZE 0
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
