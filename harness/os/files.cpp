#include "os/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <map>

#include "base/error.h"
#include "base/text.h"

namespace gauntlet {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_to_write(const fs::path& path) {
  throw UsageError(formatted("cannot write {}: {}", path.string(), std::strerror(errno)));
}

bool write_in_place(const fs::path& path, std::string_view text) {
  std::ofstream file(path);
  file << text;
  file.close();
  return !file.fail();
}

std::error_code replace(const fs::path& file, std::string_view text) {
  const fs::path draft = file.parent_path() / formatted(".clgauntlet-{}", gettid());
  std::error_code error;
  std::error_code ignored;
  if (!write_in_place(draft, text)) {
    error.assign(errno, std::generic_category());
  } else {
    if (fs::exists(file, ignored)) {
      fs::permissions(draft, fs::status(file, ignored).permissions(), ignored);
    }
    fs::rename(draft, file, error);
  }
  fs::remove(draft, ignored);
  return error;
}

// What a link leads to need not exist yet.
fs::path behind_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

bool is_locked_by_another(const Descriptor& file) {
  return flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path, size_t limit) {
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
  return text;
}

std::string read_text(const std::filesystem::path& path, size_t limit) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  const std::string text = read_bytes(path, limit);
  require_plain_text(path, text);
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

void require_plain_text(const std::filesystem::path& path, std::string_view start) {
  constexpr auto kCompressors = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"gzip", "\x1f\x8b"}, {"zstd", "\x28\xb5\x2f\xfd"}, {"xz", "\xfd\x37zXZ"}, {"bzip2", "BZh91AY"}});
  for (const auto& [tool, mark] : kCompressors) {
    if (start.starts_with(mark)) {
      throw UsageError(formatted("{} is compressed with {}: unpack it, or give <({} -dc {})", path.string(), tool, tool,
                                 shell_word(path.string())));
    }
  }
  if (start.find('\0') != std::string::npos) {
    throw UsageError(formatted("{} holds NUL bytes: if it is UTF-16, save it as UTF-8", path.string()));
  }
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::string name = path.string();
  return fs::is_other(path, ignored) || name.starts_with("/dev/std") || name.starts_with("/dev/fd/") ||
         name.starts_with("/proc/");
}

std::time_t modification_time(const std::filesystem::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return status.st_mtime;
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  require_writable(path);
  const std::error_code error = is_stream(path) ? std::error_code() : replace(behind_links(path), text);
  // A file that is mounted into a container, or is in a folder of someone else's, can only be written in place.
  const bool is_irreplaceable = is_stream(path) || error == std::errc::device_or_resource_busy ||
                                error == std::errc::permission_denied || error == std::errc::operation_not_permitted ||
                                error == std::errc::read_only_file_system;
  if (error && !is_irreplaceable) {
    throw UsageError(formatted("cannot write {}: {}", path.string(), error.message()));
  }
  if (is_irreplaceable && !write_in_place(path, text)) {
    refuse_to_write(path);
  }
}

void require_writable(const std::filesystem::path& path) {
  std::error_code ignored;
  const bool is_new = !fs::exists(path, ignored);
  if (!fs::is_fifo(path, ignored) && !std::ofstream(path, std::ios::app)) {
    refuse_to_write(path);
  }
  if (is_new) {
    fs::remove(behind_links(path), ignored);
  }
}

void trim_folder(const std::filesystem::path& path, uint64_t limit) {
  std::error_code gone;  // Another run may be at the same work.
  std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, gone)) {
    files.emplace(entry.last_write_time(gone), entry.path());
  }
  uint64_t total = 0;
  for (const auto& [time, file] : files) {
    const uint64_t bytes = fs::file_size(file, gone);
    total += gone ? 0 : bytes;
    if (total > limit) {
      fs::remove(file, gone);
    }
  }
}

TemporaryFolder::TemporaryFolder() {
  if (mkdtemp(folder_.data()) == nullptr) {
    throw UsageError(formatted("cannot make a folder like {}", folder_));
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

FileLock::FileLock(const std::filesystem::path& path) {
  if (is_stream(path)) {
    return;
  }
  file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (file_.number() < 0) {
    refuse_to_write(path);
  }
  if (is_locked_by_another(file_)) {
    throw UsageError(formatted("another run is writing {}", path.string()));
  }
}

bool FileLock::is_held(const std::filesystem::path& path) {
  return !is_stream(path) && is_locked_by_another(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)));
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
