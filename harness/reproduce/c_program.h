#pragma once

#include "reproduce/reproducer.h"

namespace gauntlet {

// A C program that needs only OpenCL. `comment` is lines of comments, and `file` the name that it will have.
std::string c_program(const Reproducer& reproducer, const std::string& comment, const std::string& file);

// A file of reproduce/c/, embedded at build time.
std::string_view c_part(std::string_view path);

}  // namespace gauntlet
