// One stay on one server, from dialling it to hanging up.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/controls/controller.hpp"
#include "client/link/embedded_server.hpp"
#include "client/link/link.hpp"
#include "client/ui/scene.hpp"

namespace linefall::client::app {

// A room to go straight to, without a stop at the room list.
struct Errand {
  std::string room;
  v1::ClientMessage request;  // Asked again for as long as the room does not exist.
  std::vector<v1::ClientMessage> once_inside;
};

class Visit {
 public:
  // `embedded` is the server that `options` leads to, if it is this program's own.
  Visit(const LinkOptions& options, std::optional<Errand> errand,
        std::unique_ptr<EmbeddedServer> embedded = nullptr);

  // Keeps the errand and the room list going. Returns anything that the player should be told.
  std::optional<std::string> update(Time now);
  void send(const v1::ClientMessage& request);
  void act(std::span<const TimedAction> actions);

  const std::string& server() const { return server_; }
  const std::optional<Errand>& errand() const { return errand_; }
  LinkStatus status() const { return link_.status(); }
  bool is_steering(const ui::Form& form);
  ui::Connection snapshot();

 private:
  std::optional<std::string> hear(const Notice& notice, Time now);
  void follow(Session& session, Time now);

  std::string server_;
  std::unique_ptr<EmbeddedServer> embedded_;  // Before the link, which must hang up first.
  Link link_;
  std::optional<Errand> errand_;
  std::optional<Time> ask_at_ = Time::min();  // Nothing while an answer is awaited.
  std::optional<v1::RoomList> rooms_;
  std::optional<Time> match_ended_at_;
};

}  // namespace linefall::client::app
