#pragma once

#include <optional>
#include <string>
#include <utility>

#include "os/descriptor.h"

namespace gauntlet {

// One end of a stream socket that carries messages, each after its length.
class Channel {
 public:
  explicit Channel(Descriptor socket = Descriptor()) : socket_(std::move(socket)) {}

  static std::pair<Channel, Channel> connected_pair();

  int descriptor() const { return socket_.number(); }

  // If the other end has gone, the message is dropped; receive() then tells.
  void send(std::string_view message);

  // Waits for more bytes. False once the other end has gone.
  bool receive();

  // The next whole message of those received. After an absurd length, it is all that was received.
  std::optional<std::string> take_message();

  // Everything received and not yet taken.
  std::string take_all() { return std::exchange(received_, {}); }

 private:
  Descriptor socket_;
  std::string received_;
};

}  // namespace gauntlet
