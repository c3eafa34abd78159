#pragma once

#include <filesystem>
#include <fstream>
#include <span>

#include "model/result.h"
#include "report/header.h"

namespace gauntlet {

inline constexpr int kJournalFormat = 1;

// Writes a journal (docs/formats.md). Every call flushes whole lines, and throws UsageError if it cannot.
class JournalWriter {
 public:
  JournalWriter(std::filesystem::path path, const RunHeader& header);

  void add(std::span<const Result> results);

 private:
  void write(const std::string& lines);

  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace gauntlet
