#pragma once

#include <cstdlib>

#include "families/piglit/launches.h"
#include "families/piglit/parse.h"

namespace gauntlet::selftest {

// Any text is either malformed at one of its lines, or gives tests that can be launched. Returns whether it was taken.
inline bool try_as_piglit_file(std::string_view text) {
  bool is_taken = false;
  for (const piglit::Layout layout : {piglit::Layout::in_comment, piglit::Layout::whole_file}) {
    try {
      for (const piglit::Test& test : piglit::parse_file(text, layout).tests) {
        const auto is_small = [](const piglit::Data& data) {
          return data.kind != piglit::Data::Kind::image && data.bytes() < 4096;
        };
        if (std::ranges::all_of(test.inputs, is_small) && std::ranges::all_of(test.outputs, is_small)) {
          piglit::launch_of(test, 1);
        }
      }
      is_taken = true;
    } catch (const piglit::Malformed& malformed) {
      if (malformed.line < 1 || malformed.line > 1 + static_cast<size_t>(std::ranges::count(text, '\n'))) {
        std::abort();
      }
    }
  }
  return is_taken;
}

}  // namespace gauntlet::selftest
