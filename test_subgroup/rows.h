#pragma once

#include "families/collective/references.h"

namespace gauntlet::subgroup {

using namespace collective;

// A row of a function that every device with sub-groups has.
Row core(std::string name);

// A row of an extension's function: it takes every scalar type, and only some of a sub-group need call it.
Row extension(std::string name, Feature feature, Rule rule);

std::vector<Type> vector_types();

// Each function is the rows of one file.
Rows core_rows();
Rows arithmetic_rows();
Rows ballot_rows();
Rows shuffle_rows();

inline constexpr std::array<size_t, 6> kClusterSizes{1, 2, 4, 8, 16, 32};

// The row with a cluster size as the last argument of its call. The size has to be a constant, and within the maximum.
Row clustered(Row row, std::string_view arguments, size_t cluster);

size_t first_active(const Call& call, size_t rank);
uint32_t any_rank(const Choice& choice);

}  // namespace gauntlet::subgroup
