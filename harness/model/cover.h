#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "model/aspects.h"
#include "model/catalogue.h"

// Chooses a few cases or kernels that have all aspects between them.
namespace gauntlet {

// A case or a kernel.
struct Offer {
  Aspects aspects;
  uint64_t cost = 1;
  uint64_t lot = 0;  // Of two that are worth the same, the lower one wins.
  // If not 0: the kernel that it would share with other offers. The first one that is taken pays kKernelOverhead.
  uint64_t kernel = 0;
  uint32_t demands = 0;  // Those with fewer come first, so that a plain device misses no aspect that it could have.
};

// The places of some offers that have all aspects between them. Each brings the most that is new for its cost.
std::vector<size_t> covering(
    std::vector<Offer> offers, const std::function<double(uint64_t)>& worth_of_aspect = [](uint64_t) { return 1.0; });

// Drops from a covering those offers whose aspects the others have too. Only one that demands no more can stand in.
std::vector<size_t> without_needless(const std::vector<Offer>& offers, std::vector<size_t> chosen);

// The cases of a family that the quick level has, by their places in it, ascending.
std::vector<size_t> quick_sample(const Family& family);

}  // namespace gauntlet
