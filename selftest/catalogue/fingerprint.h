#pragma once

#include <map>
#include <string>

#include "model/catalogue.h"

namespace gauntlet::selftest {

// Checksums of some cases. Neither their order in the catalogue nor any other case has a part in them.
struct Fingerprint {
  uint64_t levels = 0;   // Of each one's name and level.
  uint64_t kernels = 0;  // Of which share a kernel for each kind of driver, and of the source.
  uint64_t data = 0;     // Of each kernel's first launch.

  bool operator==(const Fingerprint&) const = default;
};

// By the release that brought the cases. The last two checksums leave out the cases above `level`.
std::map<Release, Fingerprint> fingerprints_of(const Catalogue& catalogue, Level level);

}  // namespace gauntlet::selftest
