// A libFuzzer target for the reader of piglit's files. scripts/fuzz builds and runs it.
#include "selftest/fuzz/piglit_text.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {  // NOLINT(readability-identifier-naming)
  gauntlet::selftest::try_as_piglit_file({reinterpret_cast<const char*>(data), size});
  return 0;
}
