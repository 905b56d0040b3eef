#include "server/lobby/lobby.hpp"

#include <utility>

#include "server/lobby/client_line.hpp"
#include "server/lobby/directory.hpp"

namespace linefall::server {

Lobby::Lobby(Runtime& runtime, LobbyOptions options)
    : directory_(std::make_unique<Directory>(runtime, std::move(options))) {}

Lobby::~Lobby() = default;

std::shared_ptr<Line> Lobby::connect(const std::shared_ptr<Socket>& socket, std::string identity) {
  return std::make_shared<ClientLine>(*directory_, socket, std::move(identity));
}

int Lobby::room_count() const { return directory_->size(); }

}  // namespace linefall::server
