#pragma once

#include "families/program/tree.h"
#include "families/program/vocabulary.h"

// The changes that a reduction tries. They may give programs that are ill-formed or not defined.
namespace gauntlet::program {

// A program that fails, and where it first does.
struct Scene {
  const Vocabulary& vocabulary;
  const Tree& tree;
  size_t item;
  int lane;
};

// Takes each changed program.
using Offer = std::function<void(Tree)>;

// Those that concern one node, the boldest first. Nodes are numbered as for_each_node_in() visits them.
using Edit = void (*)(const Scene&, size_t node, const Offer&);
std::span<const Edit> edits();

}  // namespace gauntlet::program
