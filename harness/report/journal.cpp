#include "report/journal.h"

#include <unistd.h>

#include <cstring>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "model/json.h"

namespace gauntlet {
namespace {

constexpr size_t kLongestLine = size_t{4} << 20;

constexpr uint64_t kLargestJournal = uint64_t{4} << 30;

// Such a name is safe in a baseline and in a command.
bool is_case_name(const std::string& name) {
  return name.size() <= 200 && std::ranges::count(name, '/') == 2 && std::ranges::count(name, ',') == 0 &&
         name.front() != '-' && name.front() != '/' && shell_word(name) == name;
}

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunHeader, suite_version, device, platform, driver, opencl_version, language, seed,
                                   level, cases, arguments, rerun, build_options, isolate, strict, selection, shard,
                                   shards, input_checksum)

uint32_t selection_share(std::string_view case_name) { return fixed_hash(case_name) >> 16 & 0x7fffffff; }

void require_same_conditions(const RunHeader& header, const RunHeader& other, const std::string& other_path) {
  const Json ours = header;
  const Json theirs = other;
  for (const char* key : {"suite_version", "device", "platform", "driver", "seed", "build_options", "isolate", "strict",
                          "shards", "input_checksum"}) {
    if (const std::string found = json_line(theirs[key]), wanted = json_line(ours[key]); found != wanted) {
      throw UsageError(formatted("{} is of a run whose {} is {}, not {}", other_path, key, trimmed(found), wanted));
    }
  }
}

JournalReader::JournalReader(std::string path) : path_(std::move(path)), file_(path_), buffer_(kLongestLine, '\0') {
  const Json first = Json::parse(next_line().value_or(""), nullptr, false);
  if (!first.contains("format_version")) {
    refuse("expected the header of a journal, as JSON in UTF-8");
  }
  if (first["format_version"] != kJournalFormat) {
    refuse(formatted("this clgauntlet reads journals of format {} only", kJournalFormat));
  }
  try {
    first.get_to(header_);
  } catch (const Json::exception& error) {
    refuse(error.what());
  }
  if (std::error_code is_pipe;
      header_.cases > kMostCases || (std::filesystem::file_size(path_, is_pipe) > kLargestJournal && !is_pipe)) {
    refuse(formatted("the limits of a journal are {} cases and {} GiB", kMostCases, kLargestJournal >> 30));
  }
  intact_bytes_ = line_end_;
}

std::optional<std::string_view> JournalReader::next_line() {
  while (file_.getline(buffer_.data(), std::ssize(buffer_))) {
    ++line_number_;
    const std::string_view line(buffer_.data(), file_.gcount() - (file_.eof() ? 0 : 1));
    line_end_ = bytes_ + line.size();
    bytes_ += file_.gcount();
    if (!trimmed(line).empty()) {
      return line;
    }
  }
  if (!file_.is_open() || file_.bad()) {
    throw UsageError(formatted("cannot read {}: {}", path_, std::strerror(errno)));
  }
  if (!file_.eof()) {
    ++line_number_;
    refuse(formatted("the line is longer than the limit of {} MiB", kLongestLine >> 20));
  }
  return std::nullopt;
}

std::optional<Result> JournalReader::next() {
  const std::optional<std::string_view> line = next_line();
  if (!line) {
    return std::nullopt;
  }
  if (is_complete()) {
    refuse(formatted("the header promises only {}", counted(header_.cases, "case")));
  }
  Result result;
  try {
    Json::parse(*line).get_to(result);
  } catch (const std::exception& error) {
    if (file_.eof()) {
      return std::nullopt;
    }
    refuse(error.what());
  }
  if (!is_case_name(result.name)) {
    refuse(formatted("'{}' is not a name of the form TEST/TYPE/VARIANT", result.name));
  }
  if (!names_.insert(result.name).second) {
    refuse(formatted("a second result for {}", result.name));
  }
  intact_bytes_ = line_end_;
  return result;
}

void JournalReader::require_complete() const {
  if (!is_complete()) {
    throw UsageError(
        formatted("{} was cut short, at {} of {} cases; --resume finishes it", path_, names_.size(), header_.cases));
  }
}

void JournalReader::refuse(std::string_view problem) const {
  throw UsageError(formatted("{}:{}: {}", path_, std::max<uint64_t>(line_number_, 1), capped(problem, 400)));
}

JournalWriter::JournalWriter(std::filesystem::path path, const JournalReader& earlier) : path_(std::move(path)) {
  std::filesystem::resize_file(path_, earlier.intact_bytes());
  file_.open(path_, std::ios::app);
  write("\n");
}

JournalWriter::JournalWriter(std::filesystem::path path, const RunHeader& header) : path_(std::move(path)) {
  Json first = header;
  first["format_version"] = kJournalFormat;
  file_.open(path_);
  write(json_line(first));
}

void JournalWriter::add(std::span<const Result> results) {
  std::string lines;
  for (const Result& result : results) {
    lines += json_line(result);
  }
  write(lines);
}

void JournalWriter::amend(const Amendment& amendment) {
  if (!std::filesystem::is_regular_file(path_)) {
    return;
  }
  const std::filesystem::path target = std::filesystem::canonical(path_);
  const std::string draft = formatted("{}.{}", target.string(), getpid());
  JournalReader written(target);
  JournalWriter amended(draft, amendment.header.value_or(written.header()));
  while (std::optional<Result> result = written.next()) {
    amendment.apply_to(*result);
    amended.add({&*result, 1});
  }
  std::filesystem::permissions(draft, std::filesystem::status(target).permissions());
  std::filesystem::rename(draft, target);
  file_.close();
}

void JournalWriter::write(const std::string& lines) {
  if (!(file_ << lines << std::flush)) {
    throw UsageError(formatted("cannot write the journal {}: {}", path_.string(), std::strerror(errno)));
  }
}

}  // namespace gauntlet
