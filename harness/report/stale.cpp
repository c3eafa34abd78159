#include "report/stale.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "base/text.h"
#include "os/files.h"

namespace gauntlet {
namespace {

// A journal and the Khronos CTS's JSON start with their first keys, and the reports name us near their start.
bool is_output_of_ours(const std::string& path) {
  constexpr std::array kMarks{R"({"arguments":[)", R"({"args":")", R"(<testsuites name="clgauntlet")",
                              "<title>clgauntlet report</title>"};
  std::string start(1024, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return std::ranges::any_of(kMarks, [&](const char* mark) { return start.find(mark) != std::string::npos; });
}

}  // namespace

std::string retire_stale_outputs(const Paths& outputs, const Paths& inputs, std::filesystem::file_time_type start) {
  namespace fs = std::filesystem;
  // Then they are those of a run that is still under way.
  if (std::ranges::any_of(outputs, [](const auto& path) { return path && FileLock::is_held(*path); })) {
    return "";
  }
  std::string notes;
  for (const std::optional<std::string>& path : outputs) {
    std::error_code error;
    if (!path || is_stream(*path) || fs::last_write_time(*path, error) >= start || !is_output_of_ours(*path) ||
        is_among(*path, inputs)) {
      continue;
    }
    const fs::path file = fs::canonical(*path, error);
    fs::rename(file, file.string() + ".old", error);
    notes += error ? formatted("note: {} is of an earlier run, and cannot be renamed: {}\n", *path, error.message())
                   : formatted("note: {} was of an earlier run, and is now {}.old\n", *path, file.string());
  }
  return notes;
}

}  // namespace gauntlet
