# embed_files(OUTPUT FUNCTION HEADER FOLDER GLOB)
# Writes a source file that defines FUNCTION (declared in HEADER): the text of each matching file, by its path in FOLDER.
# FUNCTION_files gives them all.
function(embed_files output function header folder glob)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/${glob})
  set(entries "")
  foreach(path IN LISTS paths)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${path})
    file(READ ${folder}/${path} text)
    string(APPEND entries "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <map>

#include "@header@"

namespace gauntlet {

const std::map<std::string_view, std::string_view>& @function@_files() {
  static const std::map<std::string_view, std::string_view> files{
@entries@  };
  return files;
}

std::string_view @function@(std::string_view path) { return @function@_files().at(path); }

}  // namespace gauntlet
]])
endfunction()
