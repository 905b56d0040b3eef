// The part of Game that starts and ends its stays on servers.
#include <utility>

#include "client/app/game.hpp"
#include "client/net/profile.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {

// Practice ends in the viewer, and both give way to a match that the player is in.
void Game::update_viewer(Time now) {
  if (!viewer_) return;
  if (ServerConnection* behind = suspended_ ? suspended_->connection.get() : connection_.get()) {
    const ui::Connection connection = behind->snapshot(now);
    if (connection.round && connection.round->own_seat && !connection.match_ended_at)
      viewer_.reset();
  }
  if (!suspended_ || (connection_ && viewer_)) return;
  connection_ = std::move(suspended_->connection);
  screen_ = suspended_->screen;
  suspended_->form.preferences = scene_.form.preferences;
  scene_.form = std::move(suspended_->form);
  suspended_.reset();
}

void Game::play_offline(std::optional<JoinIntent> intent) {
  connect_locally(std::make_unique<EmbeddedServer>(profile() / "offline"), std::move(intent));
}

void Game::host_on_lan() {
  const std::string name = player_name();
  connect_locally(std::make_unique<EmbeddedServer>(lan_, name, profile() / "hosting"),
                   new_room_intent(name));
}

void Game::connect_locally(std::unique_ptr<EmbeddedServer> server,
                            std::optional<JoinIntent> intent) {
  LinkOptions options = server->link_options(player_name());
  try {
    static_cast<void>(Profile(profile()).credentials());
    options.profile = profile();
  } catch (const std::runtime_error& error) {
    scene_.problem = error.what();  // A profile that cannot be written must not stop a game.
  }
  connection_ = std::make_unique<ServerConnection>(options, std::move(intent), std::move(server));
}

void Game::connect(const ui::Connect& to, std::optional<std::string> trusted_key) {
  const std::string address =
      clean_text(to.address, max_address_characters, "The server's address");
  if (address != last_connect_.address || !to.password.empty())
    last_connect_ = {address, to.password};
  const LinkOptions options{.server = address,
                            .name = player_name(),
                            .profile = profile(),
                            .trusted_key = std::move(trusted_key),
                            .server_password = last_connect_.password};
  connection_ = std::make_unique<ServerConnection>(options, std::exchange(next_intent_, std::nullopt));
  scene_.form.server = scene_.form.preferences.server = options.server;
}

void Game::rejoin(const ui::LastRoom& room) {
  static_cast<void>(player_name());  // If it is refused, no request is left for the next server.
  next_intent_ = rejoin_intent(room.room, room.plays);
  connect({room.server});
}

void Game::look_for_interrupted_room(Time now) {
  looked_for_room_at_ = now;
  try {
    scene_.interrupted_room = find_interrupted_room(profile());
  } catch (const std::runtime_error&) {
    scene_.interrupted_room.reset();  // There is no profile, as loading the settings has reported.
  }
}

void Game::remember_room(Time now) {
  const ServerConnection* connection = suspended_ ? suspended_->connection.get() : connection_.get();
  const std::optional<ui::LastRoom> room =
      connection != nullptr ? connection->room_to_rejoin() : std::nullopt;
  if (std::exchange(remembered_room_, room) != room) {
    last_room_file_.reset();
    if (room) attempt([&] { last_room_file_.emplace(profile(), *room); });
  }
  if (last_room_file_) last_room_file_->touch(now);
}

// Only an address that has answered is worth offering again.
void Game::remember_server() {
  std::vector<std::string>& recent = scene_.form.preferences.recent_servers;
  if (connection_->is_own_server() || (!recent.empty() && recent.front() == connection_->server())) return;
  attempt([&] {
    std::erase(recent, connection_->server());
    recent.insert(recent.begin(), connection_->server());
    if (recent.size() > max_recent_servers) recent.resize(max_recent_servers);
  });
}

void Game::show_error(UserError problem, Time now) {
  if (problem.is_resolved) {
    scene_.problem.clear();
    scene_.confirmation = std::move(problem.message);
    return;
  }
  error_at_ = now;
  if (problem.needs_password) {
    scene_.form.opened = ui::Screen::password;
    scene_.form.refused_join = std::move(*problem.needs_password);
    scene_.form.password.clear();
    scene_.form.focus.clear();
    // The prompt says as much by itself, until a password has been tried.
    if (scene_.form.refused_join.password().empty()) return;
  }
  scene_.problem = std::move(problem.message);
}

void Game::on_closed(const LinkStatus& status) {
  if (status.changed_key) {
    scene_.changed_key = {connection_->server(), *status.changed_key,
                          status.has_certificate_fault ? status.problem : ""};
    next_intent_ = connection_->intent();
  } else if (status.refusal == v1::ERROR_CODE_WRONG_SERVER_PASSWORD) {
    next_intent_ = connection_->intent();
    scene_.form.opened = ui::Screen::server_password;
    scene_.form.server = connection_->server();
    scene_.form.password.clear();
    // The prompt says as much by itself, until a password has been tried.
    if (!std::exchange(last_connect_.password, {}).empty())
      scene_.problem = as_sentence(status.problem);
  } else {
    const bool is_from_server = status.refusal != v1::ERROR_CODE_UNSPECIFIED;
    scene_.problem = is_from_server ? as_sentence(status.problem) : status.problem;
    if (!connection_->is_own_server()) scene_.form.opened = ui::Screen::servers;
  }
  connection_.reset();
}

std::string Game::player_name() const {
  return clean_text(scene_.form.name, max_name_characters, "Your name");
}

std::filesystem::path Game::profile() const { return profile_ ? *profile_ : default_profile_dir(); }

}  // namespace linefall::client::app
