// One stay on one server, from dialling it to hanging up.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/app/join_intent.hpp"
#include "client/app/records_client.hpp"
#include "client/controls/controller.hpp"
#include "client/net/embedded_server.hpp"
#include "client/net/server_link.hpp"
#include "client/ui/model/scene.hpp"

namespace linefall::client::app {

// Something that the player should be told.
struct UserError {
  std::string message;
  std::optional<v1::JoinRoom> needs_password;  // The request that was refused for the lack of it.
  bool is_resolved = false;                    // The message says that an earlier problem is over.
};

// The server writes its refusals to follow a colon. A setting's name keeps its spelling.
std::string as_sentence(std::string words);

class ServerConnection {
 public:
  // `embedded` is the server that `options` leads to, if it is this program's own.
  ServerConnection(const LinkOptions& options, std::optional<JoinIntent> intent,
                   std::unique_ptr<EmbeddedServer> embedded = nullptr);

  // Keeps the intent, the room list and the chat going.
  std::optional<UserError> update(Time now);
  void send(const v1::ClientMessage& request);
  // In a pit the actions are as `camera` sees them.
  void act(const std::vector<TimedAction>& actions, const ui::Camera& camera);
  // Asks for what the screen shows: the full feed of its large boards, or records.
  void focus(const ui::Form& form);
  void fetch_replay(const std::string& match_id);
  std::optional<std::string> take_replay() { return records_.take_replay(); }

  const std::string& server() const { return server_; }
  const std::optional<JoinIntent>& intent() const { return intent_; }
  bool is_own_server() const { return embedded_ != nullptr; }
  LinkStatus status() const { return link_.status(); }
  // Nothing outside a room, and on a server that would end with this program.
  const std::optional<ui::LastRoom>& room_to_rejoin() const { return room_to_rejoin_; }
  bool is_in_pit();
  // Run up to `at`. Nothing unless the player has a board, and its countdown is over.
  std::optional<BoardView> own_board(Time at);
  bool is_steering(const ui::Form& form);
  ui::Connection snapshot(Time now);

 private:
  std::optional<UserError> on_notice(const Notice& notice, Time now);
  std::optional<UserError> on_error(const v1::Error& error, Time now);
  void add_to_chat(ui::ChatEntry entry);
  void ask(const v1::ClientMessage& request, Session& session);
  void follow(Session& session, Time now);
  void follow_warm_up(const Session& session, Time now);

  std::string server_;
  std::unique_ptr<EmbeddedServer> embedded_;  // Before the link, which must hang up first.
  ServerLink link_;
  std::optional<JoinIntent> intent_;
  std::optional<Time> ask_at_ = Time::min();  // Nothing while an answer is awaited.
  std::optional<v1::JoinRoom> last_join_;
  std::optional<v1::RoomList> rooms_;
  std::vector<Preset> presets_;
  RecordsClient records_;
  std::vector<ui::ChatEntry> chat_;
  std::optional<ui::ChatEntry> announcement_;
  std::string shown_motd_;
  std::optional<Time> match_ended_at_;
  std::optional<ui::LastRoom> room_to_rejoin_;
  bool awaits_saving_ = false;  // The server could not save a match at once.
  bool could_warm_up_ = false;
  std::optional<Time> opponent_came_at_;
  std::optional<std::string> ended_warm_up_;  // That match's id.
};

}  // namespace linefall::client::app
