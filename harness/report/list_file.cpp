#include "report/list_file.h"

#include <array>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

constexpr size_t kLargestList = size_t{64} << 20;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

std::string read_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 65536> chunk;
  while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), file.gcount());
    if (text.size() > kLargestList) {
      throw UsageError(formatted("{} is larger than the limit of {} MiB", path.string(), kLargestList >> 20));
    }
  }
  if (!file.eof()) {
    throw UsageError(formatted("cannot read {}: {}", path.string(), std::strerror(errno)));
  }
  if (text.find('\0') != std::string::npos) {
    throw UsageError(formatted("{} holds NUL bytes: if it is UTF-16, save it as UTF-8", path.string()));
  }
  return text;
}

}  // namespace

std::vector<ListLine> read_list_file(const std::filesystem::path& path) {
  std::string text = read_text(path);
  if (text.starts_with(kByteOrderMark)) {
    text.erase(0, kByteOrderMark.size());
  }
  std::vector<ListLine> lines;
  size_t number = 0;
  for (const std::string& line : split(text, '\n')) {
    ++number;
    for (const std::string& part : split(line, '\r')) {  // A lone CR ends an entry too.
      if (const std::string_view entry = trimmed(part); !entry.empty() && !entry.starts_with('#')) {
        lines.push_back({std::string(entry), formatted("{}:{}", path.string(), number)});
      }
    }
  }
  return lines;
}

}  // namespace gauntlet
