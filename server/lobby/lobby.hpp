// The whole game server, short of sockets, threads and clocks. Safe to call from any thread.
#pragma once

#include <memory>
#include <string>

#include "server/lobby/lobby_options.hpp"
#include "server/lobby/runtime.hpp"

namespace linefall::server {

class Directory;

class Lobby {
 public:
  // `runtime` must have dropped all its tasks before either it or the lobby is destroyed.
  Lobby(Runtime& runtime, LobbyOptions options);
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;
  ~Lobby();

  // `identity` is the SHA-256 of the client's public key in hex, or empty for a guest. The line
  // holds the socket weakly; the socket must hold the line until it has called `on_closed`.
  std::shared_ptr<Line> connect(const std::shared_ptr<Socket>& socket, std::string identity);

  int room_count() const;

 private:
  std::unique_ptr<Directory> directory_;
};

}  // namespace linefall::server
