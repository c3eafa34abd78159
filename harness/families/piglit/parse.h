#pragma once

#include "families/piglit/file.h"

namespace gauntlet::piglit {

// A .cl file has its configuration in a comment; a .program_test file is nothing else.
enum class Layout : uint8_t { in_comment, whole_file };

// Throws Malformed. It allocates in proportion to the text, whatever sizes the text names.
File parse_file(std::string_view text, Layout layout);

}  // namespace gauntlet::piglit
