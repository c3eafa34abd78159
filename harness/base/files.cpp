#include "base/files.h"

#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {

std::string read_text(const std::filesystem::path& path, size_t limit) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 65536> chunk;
  while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), file.gcount());
    if (text.size() > limit) {
      throw UsageError(formatted("{} is larger than the limit of {} MiB", path.string(), limit >> 20));
    }
  }
  if (!file.eof()) {
    throw UsageError(formatted("cannot read {}: {}", path.string(), std::strerror(errno)));
  }
  if (text.find('\0') != std::string::npos) {
    throw UsageError(formatted("{} holds NUL bytes: if it is UTF-16, save it as UTF-8", path.string()));
  }
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

void write_text(const std::filesystem::path& path, std::string_view text, std::ios::openmode mode) {
  if (std::ofstream file(path, mode); !(file << text << std::flush)) {
    throw UsageError(formatted("cannot write {}: {}", path.string(), std::strerror(errno)));
  }
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error || access(path.c_str(), W_OK | X_OK) != 0) {
    throw UsageError(
        formatted("cannot write to the folder {}: {}", path.string(), error ? error.message() : std::strerror(errno)));
  }
}

}  // namespace gauntlet
