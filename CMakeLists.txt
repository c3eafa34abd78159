cmake_minimum_required(VERSION 3.22)
project(clgauntlet VERSION 0.6.0 LANGUAGES CXX DESCRIPTION "A conformance test suite for OpenCL drivers")

option(CLGAUNTLET_SELFTESTS "Build the tests of the suite itself" OFF)
option(CLGAUNTLET_SANITIZE "Build the unit tests, and the code under them, with ASan and UBSan" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one file, as CI does" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Rows name only the fields that differ from the defaults. GCC 12 reports false overlaps inside std::string.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# References must give the same answers on every host. On arm64, char is unsigned and a * b + c is fused by default.
add_compile_options(-fsigned-char -ffp-contract=off)
# Neither changes a value. Without them GCC leaves the loops of floating sweeps scalar.
add_compile_options(-fno-trapping-math -fno-math-errno)

find_package(OpenCL REQUIRED)
find_package(OpenCLHeaders REQUIRED)
find_package(OpenCLHeadersCpp REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
include(cmake/archives.cmake)
find_archives(archives pugixml re2 "mpfr >= 4.2")

# Every folder named test_* is an area: a library of rows, and a binary of the same name.
file(GLOB CLGAUNTLET_AREAS CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} test_*)

include(cmake/embed.cmake)
include(cmake/unity.cmake)
add_subdirectory(harness)

foreach(area IN LISTS CLGAUNTLET_AREAS)
  file(GLOB rows CONFIGURE_DEPENDS ${area}/*.cpp)
  list(FILTER rows EXCLUDE REGEX "/main\\.cpp$")
  add_library(${area}_rows STATIC ${rows})
  target_link_libraries(${area}_rows PUBLIC harness)
  unite_by_folder(${area}_rows)
  add_executable(${area} ${area}/main.cpp)
  target_link_libraries(${area} PRIVATE ${area}_rows static_runtime)
endforeach()
# Whole programs are made of the rows of the areas of expressions.
target_link_libraries(test_language_rows PUBLIC test_integer_ops_rows test_builtins_int_rows test_math_rows)

add_subdirectory(frontend)
include(cmake/install.cmake)

if(CLGAUNTLET_SELFTESTS)
  enable_testing()
  add_subdirectory(selftest)
endif()
