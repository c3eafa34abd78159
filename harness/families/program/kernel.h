#pragma once

#include "families/program/interpret.h"
#include "kit/kernel_builder.h"

namespace gauntlet::program {

// A program that is defined for its inputs, and what it gives.
struct Answered {
  Tree tree;
  Results results;
};

// Whether it can stand as a block among others in a kernel, whose work-items are those of shared_range().
bool can_share_kernel(const Tree& tree);
Range shared_range();

// As a person would read it.
KernelText plain_source(const Tree& tree);

// One program has a parameter for each of its buffers and arguments, unless the device may not take so many. Then, and
// for several programs, there is one buffer for all inputs and one for all outputs.
Kernel kernel_of(std::vector<Answered> programs, const KernelRequest& request);

}  // namespace gauntlet::program
