# Under CMAKE_UNITY_BUILD, which is on by default, each folder is compiled and linted as one file. Parsing the standard
# library again for each source file would take most of the time. So names local to a file must differ within a folder.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  # text.cpp includes fmt in another mode than its neighbours.
  list(FILTER sources EXCLUDE REGEX "/base/text\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "in_${name}")
  endforeach()
endfunction()
