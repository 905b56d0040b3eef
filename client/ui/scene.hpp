// All that the interface shows at one moment. A plain value, so another thread can draw a copy.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/controls/handling.hpp"
#include "client/core/round_view.hpp"
#include "client/ui/theme.hpp"
#include "linefall/v1/server.pb.h"

namespace linefall::client::ui {

inline constexpr int max_bot_level = 5;
inline constexpr int max_address_characters = 260;

// What the player has typed, chosen and pointed at.
struct Form {
  std::string name;
  std::string server;
  std::string new_room;
  int bot_level = 2;
  int list_page = 0;
  bool is_leaving_match = false;  // They have been asked whether they mean it.
  std::string dismissed_match;    // The id of the last match whose result they closed.
  std::string focus;              // A widget's id. If the page has no such widget, its first.
  std::optional<Point> pointer;

  // Forgets what belonged to the screen before.
  void start_screen();
};

struct Connection {
  std::string server;
  bool is_embedded = false;
  bool is_open = false;
  std::optional<Time> ping;
  std::optional<v1::RoomList> rooms;
  std::optional<std::string> awaited_room;  // Asked for, and not yet joined.

  std::optional<v1::RoomState> room;
  std::uint32_t member = 0;
  std::optional<RoundView> round;
  std::optional<Time> match_ended_at;

  const v1::Member* me() const;
  bool is_host() const { return room && room->host() == member; }
};

// A server showed a key other than the one that it had before.
struct ChangedKey {
  std::string server;
  std::string key;
};

struct Scene {
  Time now{};
  Size window;
  Theme theme;
  Bindings bindings;
  Form form;
  std::optional<Connection> connection;
  std::optional<ChangedKey> changed_key;
  std::string problem;  // The last thing that went wrong, until the player does something else.
};

enum class Screen : std::uint8_t { home, changed_key, waiting, room_list, room, match, result };

Screen screen_of(const Scene& scene);

// The keys then steer a piece, or are about to, and do not work the menus.
bool is_steering(const RoundView* round, const Form& form);

}  // namespace linefall::client::ui
