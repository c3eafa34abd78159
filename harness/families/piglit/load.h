#pragma once

#include "model/catalogue.h"

namespace gauntlet::piglit {

// One file as it was read. Workers get it from the supervisor, so that all see the same text.
struct Loaded {
  std::string test;  // The first part of its cases' names.
  std::string path;
  std::string text;
  std::string source;  // Of its program_source_file.
  std::string defect;  // Why it is malformed, with the file and the line.

  std::string source_path;

  bool is_cl() const;
};

// The files, and the .cl and .program_test files in the folders. Throws UsageError if a path has none.
std::vector<Loaded> load_files(std::span<const std::string> paths);

// Of their names and texts, wherever they lie.
uint64_t checksum_of(std::span<const Loaded> files);

CatalogueSpec spec_of(std::span<const Loaded> files);
std::vector<Loaded> files_in(const CatalogueSpec& spec);

// With only what a case's name may hold.
std::string name_part(std::string_view text);

}  // namespace gauntlet::piglit
