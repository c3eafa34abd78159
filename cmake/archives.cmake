find_package(PkgConfig REQUIRED)

# find_archives(TARGET MODULE...)
# Makes TARGET link the pkg-config modules statically, with all that they depend on: as shared libraries they would bring
# libstdc++ into the driver's process. pkg_check_modules picks shared ones, and takes 40 s to walk Abseil's modules.
function(find_archives target)
  foreach(part IN ITEMS cflags libs)
    execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --static --${part} ${ARGN}
      OUTPUT_VARIABLE ${part} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  separate_arguments(cflags UNIX_COMMAND "${cflags}")
  add_library(${target} INTERFACE)
  target_compile_options(${target} INTERFACE ${cflags})
  target_link_libraries(${target} INTERFACE "-Wl,--push-state,-Bstatic ${libs} -Wl,--pop-state")
endfunction()
