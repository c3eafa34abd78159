#pragma once

#include "families/piglit/file.h"

namespace gauntlet::piglit {

// Lines of `//` comments. Whatever the text holds, it can neither end them nor pass for a configuration.
std::string comment_lines(std::string_view text);

// A .cl file: the comment, the configuration and the source.
std::string file_text(const File& file, std::string_view comment);

}  // namespace gauntlet::piglit
