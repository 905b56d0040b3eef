// The real server inside a client, on a free port of loopback, with nothing on disk.
#pragma once

#include <memory>
#include <string>

#include "client/link/link.hpp"

namespace linefall::server {
class Server;
}

namespace linefall::client {

class EmbeddedServer {
 public:
  // Listening by the time it returns. Throws std::runtime_error if it cannot.
  EmbeddedServer();
  EmbeddedServer(const EmbeddedServer&) = delete;
  EmbeddedServer& operator=(const EmbeddedServer&) = delete;
  ~EmbeddedServer();

  // For a Link to this server: its address and its key.
  LinkOptions link_options(const std::string& name) const;

 private:
  std::unique_ptr<server::Server> server_;
};

}  // namespace linefall::client
