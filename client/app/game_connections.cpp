// The part of Game that starts and ends its stays on servers.
#include <utility>

#include "client/app/game.hpp"
#include "client/net/profile.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {

// Practice ends in the viewer, and both give way to a match that the player is in.
void Game::follow_viewing(Time now) {
  if (!viewing_) return;
  if (ServerConnection* behind = set_aside_ ? set_aside_->visit.get() : visit_.get()) {
    const ui::Connection connection = behind->snapshot(now);
    if (connection.round && connection.round->own_seat && !connection.match_ended_at)
      viewing_.reset();
  }
  if (!set_aside_ || (visit_ && viewing_)) return;
  visit_ = std::move(set_aside_->visit);
  screen_ = set_aside_->screen;
  set_aside_->form.preferences = scene_.form.preferences;
  scene_.form = std::move(set_aside_->form);
  set_aside_.reset();
}

void Game::play_offline(std::optional<JoinIntent> errand) {
  visit_own_server(std::make_unique<EmbeddedServer>(profile() / "offline"), std::move(errand));
}

void Game::host_on_lan() {
  const std::string name = player_name();
  visit_own_server(std::make_unique<EmbeddedServer>(lan_, name, profile() / "hosting"),
                   new_room_errand(name));
}

void Game::visit_own_server(std::unique_ptr<EmbeddedServer> server,
                            std::optional<JoinIntent> errand) {
  LinkOptions options = server->link_options(player_name());
  try {
    static_cast<void>(Profile(profile()).credentials());
    options.profile = profile();
  } catch (const std::runtime_error& error) {
    scene_.problem = error.what();  // A profile that cannot be written must not stop a game.
  }
  visit_ = std::make_unique<ServerConnection>(options, std::move(errand), std::move(server));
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
  visit_ = std::make_unique<ServerConnection>(options, std::exchange(next_errand_, std::nullopt));
  scene_.form.server = scene_.form.preferences.server = options.server;
}

void Game::rejoin(const ui::LastRoom& room) {
  static_cast<void>(player_name());  // If it is refused, no request is left for the next server.
  next_errand_ = rejoin_errand(room.room, room.plays);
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
  const ServerConnection* visit = set_aside_ ? set_aside_->visit.get() : visit_.get();
  const std::optional<ui::LastRoom> room =
      visit != nullptr ? visit->room_to_rejoin() : std::nullopt;
  if (std::exchange(remembered_room_, room) != room) {
    last_room_file_.reset();
    if (room) attempt([&] { last_room_file_.emplace(profile(), *room); });
  }
  if (last_room_file_) last_room_file_->touch(now);
}

// Only an address that has answered is worth offering again.
void Game::remember_server() {
  std::vector<std::string>& recent = scene_.form.preferences.recent_servers;
  if (visit_->is_own_server() || (!recent.empty() && recent.front() == visit_->server())) return;
  attempt([&] {
    std::erase(recent, visit_->server());
    recent.insert(recent.begin(), visit_->server());
    if (recent.size() > max_recent_servers) recent.resize(max_recent_servers);
  });
}

void Game::suffer(UserError setback, Time now) {
  if (setback.is_resolved) {
    scene_.problem.clear();
    scene_.confirmation = std::move(setback.message);
    return;
  }
  setback_at_ = now;
  if (setback.needs_password) {
    scene_.form.opened = ui::Screen::password;
    scene_.form.refused_join = std::move(*setback.needs_password);
    scene_.form.password.clear();
    scene_.form.focus.clear();
    // The prompt says as much by itself, until a password has been tried.
    if (scene_.form.refused_join.password().empty()) return;
  }
  scene_.problem = std::move(setback.message);
}

void Game::end_visit(const LinkStatus& status) {
  if (status.changed_key) {
    scene_.changed_key = {visit_->server(), *status.changed_key,
                          status.has_certificate_fault ? status.problem : ""};
    next_errand_ = visit_->errand();
  } else if (status.refusal == v1::ERROR_CODE_WRONG_SERVER_PASSWORD) {
    next_errand_ = visit_->errand();
    scene_.form.opened = ui::Screen::server_password;
    scene_.form.server = visit_->server();
    scene_.form.password.clear();
    // The prompt says as much by itself, until a password has been tried.
    if (!std::exchange(last_connect_.password, {}).empty())
      scene_.problem = as_sentence(status.problem);
  } else {
    const bool is_from_server = status.refusal != v1::ERROR_CODE_UNSPECIFIED;
    scene_.problem = is_from_server ? as_sentence(status.problem) : status.problem;
    if (!visit_->is_own_server()) scene_.form.opened = ui::Screen::servers;
  }
  visit_.reset();
}

std::string Game::player_name() const {
  return clean_text(scene_.form.name, max_name_characters, "Your name");
}

std::filesystem::path Game::profile() const { return profile_ ? *profile_ : default_profile_dir(); }

}  // namespace linefall::client::app
