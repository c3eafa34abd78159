#include "report/journal.h"

#include <cstring>

#include "base/error.h"
#include "base/text.h"
#include "model/json.h"

namespace gauntlet {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunHeader, suite_version, device, platform, driver, opencl_version, language, seed,
                                   level, cases, arguments, rerun)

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

void JournalWriter::write(const std::string& lines) {
  if (!(file_ << lines << std::flush)) {
    throw UsageError(formatted("cannot write the journal {}: {}", path_.string(), std::strerror(errno)));
  }
}

}  // namespace gauntlet
