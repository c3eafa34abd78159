#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gauntlet {

// A file of UTF-8 text, without its byte order mark. Throws UsageError, also past `limit` bytes.
std::string read_text(const std::filesystem::path& path, size_t limit);

// Both throw UsageError.
void write_text(const std::filesystem::path& path, std::string_view text, std::ios::openmode mode = std::ios::trunc);
void make_folder(const std::filesystem::path& path);

}  // namespace gauntlet
