#include "os/channel.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <system_error>

namespace gauntlet {

std::pair<Channel, Channel> Channel::connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a socket for a worker");
  }
  return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(std::string_view message) {
  const auto length = static_cast<uint32_t>(message.size());
  const std::string whole = std::string(reinterpret_cast<const char*>(&length), sizeof length).append(message);
  for (std::string_view text = whole; !text.empty();) {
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

std::optional<std::string> Channel::take_message() {
  constexpr uint32_t kLongestMessage = 1U << 29;  // Printed text reads as more.
  uint32_t length = 0;
  if (received_.copy(reinterpret_cast<char*>(&length), sizeof length) < sizeof length) {
    return std::nullopt;
  }
  if (length > kLongestMessage) {
    return take_all();
  }
  if (received_.size() < sizeof length + length) {
    return std::nullopt;
  }
  std::string message = received_.substr(sizeof length, length);
  received_.erase(0, sizeof length + length);
  return message;
}

}  // namespace gauntlet
