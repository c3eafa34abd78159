#pragma once

#include <string>

#include "base/template.h"

// What the kernels of both families are put together with.
namespace gauntlet::atomic {

// A template of kernels/atomic, without its ending.
std::string filled(std::string_view name, const Substitutions& values);

// Statements as the body of a kernel: indented by their braces, and without empty lines.
std::string as_body(std::string_view statements);

// Local memory that plain statements fill and read as `NAME.values`, around the atomic calls on `NAME.objects`.
std::string local_objects(std::string_view name, std::string_view value_type, std::string_view object_type,
                          size_t count);

}  // namespace gauntlet::atomic
