#include "os/system.h"

#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>
#include <thread>

#include "base/bytes.h"

namespace gauntlet {
namespace {

size_t page_bytes() { return sysconf(_SC_PAGESIZE); }

}  // namespace

size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

size_t physical_memory_bytes() { return sysconf(_SC_PHYS_PAGES) * page_bytes(); }

size_t terminal_columns() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) {
    return 0;
  }
  return size.ws_col != 0 ? size.ws_col : 80;
}

std::string own_name() { return program_invocation_name; }

void set_variable(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

FencedMemory::FencedMemory(size_t bytes)
    : usable_(round_up(bytes, page_bytes())),
      start_(mmap(nullptr, usable_ + page_bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
  if (start_ == MAP_FAILED || mprotect(start_, usable_, PROT_READ | PROT_WRITE) != 0) {
    throw std::system_error(errno, std::generic_category(), "mapping host memory");
  }
}

FencedMemory::~FencedMemory() { munmap(start_, usable_ + page_bytes()); }

}  // namespace gauntlet
