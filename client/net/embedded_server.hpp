// The real server inside a client.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/net/lan.hpp"
#include "client/net/server_link.hpp"

namespace linefall::server {
class Server;
}

namespace linefall::client {

class EmbeddedServer {
 public:
  // Both are listening by the time they return, or throw std::runtime_error.
  // Records that cannot be opened stop neither: what needs them gets an Error with the cause.
  // For this computer alone, on a free port of loopback. Only its records go in `data_dir`.
  explicit EmbeddedServer(std::optional<std::filesystem::path> data_dir = {});
  // Open to the local network. It also keeps its key in `data_dir`, since its guests will pin it.
  EmbeddedServer(const Lan& lan, const std::string& name, const std::filesystem::path& data_dir);
  ~EmbeddedServer();

  // For a ServerLink to this server: its address and its key.
  LinkOptions link_options(const std::string& name) const;
  // What others type to reach it. Empty if it is for this computer alone.
  const std::vector<std::string>& lan_addresses() const { return lan_addresses_; }

 private:
  std::unique_ptr<server::Server> server_;
  std::vector<std::string> lan_addresses_;
};

}  // namespace linefall::client
