#pragma once

#include "app/main.h"
#include "app/options.h"

namespace gauntlet {

inline const std::vector<std::string> kBenchmarkRows{"buffer", "quick",       "default",      "named",     "named_test",
                                                     "sweep",  "math_buffer", "math_default", "math_sweep"};

// Measures the rows, or all of them, beside --isolate and with cold caches. docs/performance.md has the method.
// A level is also timed against the faults of the baselines and of `fault_files`.
ExitCode run_benchmark(const Options& options, const std::vector<std::string>& rows,
                       const std::vector<std::string>& fault_files);

}  // namespace gauntlet
