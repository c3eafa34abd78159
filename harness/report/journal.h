#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <unordered_set>

#include "model/result.h"
#include "report/header.h"

namespace gauntlet {

inline constexpr int kJournalFormat = 1;

uint32_t selection_share(std::string_view case_name);

// Throws UsageError unless the two runs' results can stand in one journal. `other_path` is for the message.
void require_same_conditions(const RunHeader& header, const RunHeader& other, const std::string& other_path);

// Reads a journal (docs/formats.md) a line at a time. A last line that was cut off is dropped. Throws UsageError.
class JournalReader {
 public:
  explicit JournalReader(std::string path);

  const RunHeader& header() const { return header_; }
  std::optional<Result> next();

  // Of the results read so far.
  const std::unordered_set<std::string>& names() const { return names_; }
  bool is_complete() const { return names_.size() == header_.cases; }
  void require_complete() const;
  uint64_t intact_bytes() const { return intact_bytes_; }  // Up to the last good line's newline, without it.

 private:
  std::optional<std::string_view> next_line();
  [[noreturn]] void refuse(std::string_view problem) const;

  std::string path_;
  std::ifstream file_;
  std::string buffer_;
  uint64_t line_number_ = 0;
  uint64_t bytes_ = 0;
  uint64_t line_end_ = 0;
  uint64_t intact_bytes_ = 0;
  RunHeader header_;
  std::unordered_set<std::string> names_;
};

// Every call flushes whole lines, and throws UsageError if it cannot.
class JournalWriter {
 public:
  JournalWriter(std::filesystem::path path, const RunHeader& header);

  // Goes on after the results that were read.
  JournalWriter(std::filesystem::path path, const JournalReader& earlier);

  void add(std::span<const Result> results);
  // Replaces the file in one step, and ends the writing. A pipe is left as it is.
  void amend(const Amendment& amendment);

 private:
  void write(const std::string& lines);

  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace gauntlet
