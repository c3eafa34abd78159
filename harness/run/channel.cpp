#include "run/channel.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace gauntlet {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

std::pair<Channel, Channel> Channel::connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a socket for a worker");
  }
  return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent = TEMP_FAILURE_RETRY(::send(descriptor(), text.data(), text.size(), MSG_NOSIGNAL));
    if (sent < 0) {
      return;
    }
    text.remove_prefix(sent);
  }
}

bool Channel::receive() {
  std::array<char, 65536> chunk;
  const ssize_t size = TEMP_FAILURE_RETRY(read(descriptor(), chunk.data(), chunk.size()));
  if (size > 0) {
    received_.append(chunk.data(), size);
  }
  return size > 0;
}

std::optional<std::string> Channel::take_line() {
  const size_t end = received_.find('\n');
  if (end == std::string::npos) {
    return std::nullopt;
  }
  std::string line = received_.substr(0, end);
  received_.erase(0, end + 1);
  return line;
}

}  // namespace gauntlet
