#pragma once

#include <cstddef>
#include <functional>

namespace gauntlet {

// The cores that this process may run on.
size_t usable_cores();

// Calls body(chunk, thread) for every chunk below `chunks`, taken in order by up to `threads` threads. The first
// exception stops the handing out of chunks, and is rethrown once the running ones have ended.
void parallel_for(size_t chunks, size_t threads, const std::function<void(size_t chunk, size_t thread)>& body);

}  // namespace gauntlet
