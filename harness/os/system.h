#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gauntlet {

// The cores that this process may run on.
size_t usable_cores();
size_t physical_memory_bytes();

// The width of standard output, or 0 if it is no terminal.
size_t terminal_columns();

// By this path a program is our own binary, even if a build has replaced the file meanwhile.
inline constexpr const char* kOwnBinary = "/proc/self/exe";
// As it was typed to start this process.
std::string own_name();

// For the processes that this one starts from now on.
void set_variable(const char* name, const std::string& value);

// Host memory that is followed by an inaccessible page.
class FencedMemory {
 public:
  explicit FencedMemory(size_t bytes);
  FencedMemory(const FencedMemory&) = delete;
  FencedMemory& operator=(const FencedMemory&) = delete;
  ~FencedMemory();

  uint8_t* end() const { return static_cast<uint8_t*>(start_) + usable_; }

 private:
  size_t usable_;
  void* start_;
};

}  // namespace gauntlet
