#pragma once

#include "families/hunt/kinds.h"
#include "families/program/family.h"
#include "test_builtins_int/area.h"
#include "test_integer_ops/area.h"
#include "test_math/area.h"

namespace gauntlet::selftest {

inline const hunt::Repertoire& repertoire() {
  static const hunt::Repertoire all(concatenated({integer_ops::rows, builtins_int::rows, math::exact_rows}));
  return all;
}

// For one group of four work-items.
inline program::Tree program_of(const std::function<void(program::Writer&)>& write) {
  Random random(1, "", Scalar::u32);
  program::Writer writer(repertoire().vocabulary, random, {.global = {4, 1, 1}, .local = {4, 1, 1}});
  write(writer);
  return writer.finish();
}

}  // namespace gauntlet::selftest
