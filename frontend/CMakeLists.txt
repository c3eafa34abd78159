foreach(area IN LISTS CLGAUNTLET_AREAS)
  string(REGEX REPLACE "^test_" "" namespace ${area})
  string(APPEND area_includes "#include \"${area}/area.h\"\n")
  string(APPEND area_functions "${namespace}::add_area, ")
  list(APPEND area_rows ${area}_rows)
endforeach()
configure_file(areas.cpp.in areas.cpp @ONLY)
set(CLGAUNTLET_AREA_LIST ${CMAKE_CURRENT_BINARY_DIR}/areas.cpp PARENT_SCOPE)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp frontend_script frontend/parts.h ${CMAKE_CURRENT_SOURCE_DIR} *.bash)

file(GLOB commands CONFIGURE_DEPENDS *.cpp)
add_executable(clgauntlet ${commands}
  ${CMAKE_CURRENT_BINARY_DIR}/areas.cpp ${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp)
target_link_libraries(clgauntlet PRIVATE ${area_rows} CLI11::CLI11 static_runtime)
