#include "client/desktop/desktop_platform.hpp"

#include <random>

#include "client/net/lan_search.hpp"
#include "client/net/profile.hpp"

namespace linefall::client::app {

Endpoint DesktopPlatform::remote_server(const std::string& address,
                                        const std::optional<std::string>& trusted_key) {
  const LinkOptions options{
      .server = address, .profile = storage_.profile(), .trusted_key = trusted_key};
  return {.address = address, .transport = socket_transport(options)};
}

std::int64_t DesktopPlatform::date_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds{1};
}

std::uint32_t DesktopPlatform::random_seed() { return std::random_device{}(); }

std::string DesktopPlatform::device_label() const {
#ifdef _WIN32
  return "Linefall (Windows)";
#elif defined(__APPLE__)
  return "Linefall (macOS)";
#else
  return "Linefall (Linux)";
#endif
}

Endpoint DesktopPlatform::offline_server() {
  return endpoint_of(std::make_shared<EmbeddedServer>(storage_.profile() / "offline"));
}

Endpoint DesktopPlatform::lan_server(const std::string& name) {
  return endpoint_of(std::make_shared<EmbeddedServer>(lan_, name, storage_.profile() / "hosting"));
}

Endpoint DesktopPlatform::endpoint_of(const std::shared_ptr<EmbeddedServer>& server) const {
  LinkOptions options = server->link_options({});
  Message warning;
  try {
    static_cast<void>(Profile(storage_.profile()).credentials());
    options.profile = storage_.profile();
  } catch (const std::runtime_error& error) {
    warning = message_of(error);  // A profile that cannot be written must not stop a game.
  }
  return {options.server, server, socket_transport(options), server->lan_addresses(), warning};
}

Platform::LanSearch DesktopPlatform::search_lan() {
  return [search = std::make_shared<client::LanSearch>(lan_)](Time now) {
    return ui::LanFindings{search->found(), search->is_over(now)};
  };
}

void DesktopPlatform::remember_room(const std::optional<ui::LastRoom>& room, Time now) {
  if (room_ != room) {
    room_ = room;
    room_file_.reset();
    if (room) room_file_.emplace(storage_.profile(), *room);
  }
  if (room_file_) room_file_->touch(now);
}

std::optional<ui::LastRoom> DesktopPlatform::interrupted_room() {
  try {
    return find_interrupted_room(storage_.profile());
  } catch (const std::runtime_error&) {
    return std::nullopt;  // There is no profile, as loading the settings has reported.
  }
}

}  // namespace linefall::client::app
