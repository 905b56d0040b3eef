// The whole game server, short of sockets, threads and clocks. Safe to call from any thread.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/rules/presets.hpp"
#include "server/lobby/runtime.hpp"

namespace linefall::server {

struct LobbyOptions {
  // Every piece, hole and token comes from this, so a real server must draw it at random.
  std::array<std::uint8_t, 32> secret{};
  std::vector<Preset> presets = built_in_presets();
  bool allows_pause = false;
};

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
