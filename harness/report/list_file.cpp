#include "report/list_file.h"

#include "base/text.h"
#include "os/files.h"

namespace gauntlet {
namespace {

constexpr size_t kLargestList = size_t{64} << 20;

}  // namespace

std::vector<ListLine> read_list_lines(const std::filesystem::path& path) {
  return list_lines_in(read_text(path, kLargestList), path);
}

std::vector<ListLine> list_lines_in(std::string_view text, const std::string& source) {
  std::vector<ListLine> lines;
  size_t number = 0;
  for (const std::string& line : split(text, '\n')) {
    ++number;
    for (const std::string& part : split(trimmed(line), '\r')) {  // A lone CR ends an entry too.
      lines.push_back({std::string(trimmed(part)), formatted("{}:{}", source, number)});
    }
  }
  return lines;
}

std::vector<ListLine> read_list_file(const std::filesystem::path& path) {
  std::vector<ListLine> lines = read_list_lines(path);
  std::erase_if(lines, [](const ListLine& line) { return line.text.empty() || line.text.starts_with('#'); });
  return lines;
}

}  // namespace gauntlet
