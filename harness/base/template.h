#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gauntlet {

using Substitutions = std::map<std::string_view, std::string>;

// Replaces each ${KEY}. A key without a value throws, so a typo cannot become valid source. Values are not scanned
// again.
std::string expand(std::string_view text, const Substitutions& values);

// The text of a file in kernels/, embedded at build time.
std::string_view kernel_template(std::string_view path);

}  // namespace gauntlet
