#include "report/baseline.h"

#include "base/error.h"
#include "base/text.h"
#include "report/list_file.h"

namespace gauntlet {
namespace {

Status parse_status(std::string_view word, const ListLine& line) {
  for (const Status status : {Status::fail, Status::crash, Status::timeout}) {
    if (lower_case(word) == name_of(status)) {
      return status;
    }
  }
  throw UsageError(formatted("{}: unknown status '{}'; a baseline takes Fail, Crash or Timeout", line.place, word));
}

}  // namespace

Baseline read_baseline(const std::filesystem::path& path) {
  Baseline baseline;
  for (const ListLine& line : read_list_file(path)) {
    const std::vector<std::string> fields = split(line.text, ',');
    if (fields.size() != 2 || trimmed(fields[0]).empty()) {
      throw UsageError(formatted("{}: expected NAME,STATUS, such as abs/int/buffer,Fail, but found '{}'", line.place,
                                 capped(line.text, 200)));
    }
    const Status status = parse_status(trimmed(fields[1]), line);
    if (const auto [entry, is_new] = baseline.emplace(trimmed(fields[0]), status); entry->second != status) {
      throw UsageError(formatted("{}: {} is already listed with another status", line.place, entry->first));
    }
  }
  return baseline;
}

}  // namespace gauntlet
