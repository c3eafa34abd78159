#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <span>
#include <unordered_set>

#include "model/result.h"
#include "os/files.h"
#include "report/amendment.h"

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

 private:
  using Line = std::array<char, size_t{4} << 20>;

  std::optional<std::string_view> next_line();
  [[noreturn]] void refuse(std::string_view problem) const;

  std::string path_;
  std::ifstream file_;
  std::unique_ptr<Line> buffer_{new Line};  // Not cleared, so that it takes memory only as it is used.
  uint64_t line_number_ = 0;
  RunHeader header_;
  std::unordered_set<std::string> names_;
};

std::string header_line(const RunHeader& header);

// Every call flushes whole lines, and throws UsageError if it cannot. No other run can write the file meanwhile.
class JournalWriter {
 public:
  // It leaves the file as it is, until start() or resume().
  explicit JournalWriter(std::filesystem::path path) : path_(std::move(path)), lock_(path_) {}

  void start(const RunHeader& header);
  // Goes on after those of the file's results that `keeps` agrees to.
  void resume(JournalReader& earlier, const std::function<bool(Result&)>& keeps);

  void add(std::span<const Result> results);
  // Replaces the file in one step. A stream is left as it is.
  void amend(const Amendment& amendment);

 private:
  void rewrite(JournalReader& earlier, const RunHeader& header, const std::function<bool(Result&)>& keeps);
  void write(const std::string& lines);

  std::filesystem::path path_;
  FileLock lock_;
  std::ofstream file_;
};

}  // namespace gauntlet
