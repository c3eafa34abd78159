embed_files(${CMAKE_CURRENT_BINARY_DIR}/kernels.cpp kernel_template base/template.h ${PROJECT_SOURCE_DIR}/kernels *.cl)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/page.cpp page_part report/report.h ${CMAKE_CURRENT_SOURCE_DIR}/report/page *)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/c_parts.cpp c_part reproduce/c_program.h ${CMAKE_CURRENT_SOURCE_DIR}/reproduce/c *.in)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/baselines.cpp shipped_baseline report/findings.h ${PROJECT_SOURCE_DIR}/baselines *.txt)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/findings.cpp shipped_page report/findings.h ${PROJECT_SOURCE_DIR}/docs findings.md)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp spirv_script spirv/compiler.h ${CMAKE_CURRENT_SOURCE_DIR}/spirv *.sh)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/judges.cpp judge_part families/atomic/c_text.h ${CMAKE_CURRENT_SOURCE_DIR}/families/atomic/c *.in)
configure_file(app/build_info.h.in generated/app/build_info.h @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(harness STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/kernels.cpp ${CMAKE_CURRENT_BINARY_DIR}/page.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/c_parts.cpp ${CMAKE_CURRENT_BINARY_DIR}/baselines.cpp ${CMAKE_CURRENT_BINARY_DIR}/findings.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp ${CMAKE_CURRENT_BINARY_DIR}/judges.cpp)
target_include_directories(harness PUBLIC . ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/generated)
# Only base/text.cpp compiles fmt's implementation: see base/text.h.
target_include_directories(harness SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(harness
  PUBLIC nlohmann_json::nlohmann_json Threads::Threads archives
  PRIVATE OpenCL::OpenCL OpenCL::Headers OpenCL::HeadersCpp CLI11::CLI11)

unite_by_folder(harness)

# Drivers bring their own libstdc++, and some cannot load beside another one.
add_library(static_runtime INTERFACE)
target_link_options(static_runtime INTERFACE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
