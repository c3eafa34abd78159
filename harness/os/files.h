#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <ctime>
#include "os/descriptor.h"

// What can fail here throws UsageError.
namespace gauntlet {

std::string read_bytes(const std::filesystem::path& path, size_t limit);

// A file of UTF-8 text, without its byte order mark, of at most `limit` bytes.
std::string read_text(const std::filesystem::path& path, size_t limit);

// Names the cause if a file that starts so is compressed, or is UTF-16.
void require_plain_text(const std::filesystem::path& path, std::string_view start);

// A pipe, a device or a name for an open file, such as /dev/stdout. It can be written to, but not replaced.
bool is_stream(const std::filesystem::path& path);

// 0 if it has none.
std::time_t modification_time(const std::filesystem::path& path);

// Replaces a file in one step, so that it is never left half written.
void write_text(const std::filesystem::path& path, std::string_view text);
// Leaves the file as it is.
void require_writable(const std::filesystem::path& path);
void make_folder(const std::filesystem::path& path);

// Removes the files of a folder that were written longest ago, until the others take at most `limit` bytes.
void trim_folder(const std::filesystem::path& path, uint64_t limit);

// A new folder among the temporary files, which is removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& folder() const { return folder_; }

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "clgauntlet-XXXXXX";
};

// Keeps other runs from writing a file, which it creates if need be. A stream is not locked.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);

  void release() { file_ = Descriptor(); }

  static bool is_held(const std::filesystem::path& path);

 private:
  Descriptor file_;
};

}  // namespace gauntlet
