#include "report/journal.h"

#include <cstring>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "model/json.h"

namespace gauntlet {
namespace {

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

namespace {

// With what the journals of 0.3.0 lack.
Json whole_header(const RunHeader& header) {
  Json json = header;
  json["format_version"] = kJournalFormat;
  json["started"] = header.started;
  json["takes_all_new_cases"] = header.takes_all_new_cases;
  json["delivery"] = header.delivery;
  json["spirv_compiler"] = header.spirv_compiler;
  return json;
}

}  // namespace

uint32_t selection_share(std::string_view case_name) { return fixed_hash(case_name) >> 16 & 0x7fffffff; }

void require_same_conditions(const RunHeader& header, const RunHeader& other, const std::string& other_path) {
  const Json ours = whole_header(header);
  const Json theirs = whole_header(other);
  for (const char* key : {"suite_version", "device", "platform", "driver", "seed", "build_options", "isolate", "strict",
                          "shards", "input_checksum", "delivery", "spirv_compiler"}) {
    if (const std::string found = json_line(theirs[key]), wanted = json_line(ours[key]); found != wanted) {
      throw UsageError(formatted("{} is of a run whose {} is {}, not {}", other_path, key, trimmed(found), wanted));
    }
  }
}

JournalReader::JournalReader(std::string path) : path_(std::move(path)), file_(path_) {
  const std::string_view line = next_line().value_or("");
  require_plain_text(path_, line);
  const Json first = Json::parse(line, nullptr, false);
  if (!first.contains("format_version")) {
    refuse("expected the header of a journal, as JSON in UTF-8");
  }
  if (first["format_version"] != kJournalFormat) {
    refuse(formatted("this clgauntlet reads journals of format {} only", kJournalFormat));
  }
  try {
    first.get_to(header_);
    header_.started = first.value("started", utc_text(modification_time(path_)));  // Journals of 0.3.0 have none.
    header_.takes_all_new_cases = first.value("takes_all_new_cases", false);
    header_.delivery = first.value("delivery", kSourceDelivery);
    header_.spirv_compiler = first.value("spirv_compiler", "");
  } catch (const Json::exception& error) {
    refuse(error.what());
  }
  if (std::error_code is_pipe;
      header_.cases > kMostCases || (std::filesystem::file_size(path_, is_pipe) > kLargestJournal && !is_pipe)) {
    refuse(formatted("the limits of a journal are {} cases and {} GiB", kMostCases, kLargestJournal >> 30));
  }
}

std::optional<std::string_view> JournalReader::next_line() {
  while (file_.getline(buffer_->data(), std::ssize(*buffer_))) {
    ++line_number_;
    const std::string_view line(buffer_->data(), file_.gcount() - (file_.eof() ? 0 : 1));
    if (!trimmed(line).empty()) {
      return line;
    }
  }
  if (!file_.is_open() || file_.bad()) {
    throw UsageError(formatted("cannot read {}: {}", path_, std::strerror(errno)));
  }
  if (!file_.eof()) {
    ++line_number_;
    refuse(formatted("the line is longer than the limit of {} MiB", buffer_->size() >> 20));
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
  std::vector<std::string> names = result.partners;
  names.push_back(result.name);
  for (const Result& incident : result.incidents) {
    names.push_back(incident.name);
    names.insert(names.end(), incident.partners.begin(), incident.partners.end());
  }
  if (const auto odd = std::ranges::find_if_not(names, is_case_name); odd != names.end()) {
    refuse(formatted("'{}' is not a name of the form TEST/TYPE/VARIANT", *odd));
  }
  if (!names_.insert(result.name).second) {
    refuse(formatted("a second result for {}", result.name));
  }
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

std::string header_line(const RunHeader& header) { return json_line(whole_header(header)); }

void JournalWriter::start(const RunHeader& header) {
  file_.open(path_);
  write(header_line(header));
}

void JournalWriter::resume(JournalReader& earlier, const std::function<bool(Result&)>& keeps) {
  rewrite(earlier, earlier.header(), keeps);
}

void JournalWriter::add(std::span<const Result> results) {
  std::string lines;
  for (const Result& result : results) {
    lines += json_line(result);
  }
  write(lines);
}

void JournalWriter::amend(const Amendment& amendment) {
  if (!is_stream(path_)) {
    JournalReader written(path_);
    rewrite(written, amendment.header.value_or(written.header()), [&](Result& result) {
      amendment.apply_to(result);
      return true;
    });
  }
}

void JournalWriter::rewrite(JournalReader& earlier, const RunHeader& header,
                            const std::function<bool(Result&)>& keeps) {
  std::string text = header_line(header);
  while (std::optional<Result> result = earlier.next()) {
    text += keeps(*result) ? json_line(*result) : "";
  }
  write_text(path_, text);
  // The path may name a new file now, or still the one that we hold.
  lock_.release();
  lock_ = FileLock(path_);
  file_ = std::ofstream(path_, std::ios::app);
}

void JournalWriter::write(const std::string& lines) {
  if (!(file_ << lines << std::flush)) {
    throw UsageError(formatted("cannot write the journal {}: {}", path_.string(), std::strerror(errno)));
  }
}

}  // namespace gauntlet
