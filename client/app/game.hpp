// The desktop client's state. Events and the time go in, and scenes come out. Any thread may call.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "client/app/handling_test_board.hpp"
#include "client/desktop/last_room_file.hpp"
#include "client/app/options.hpp"
#include "client/app/replay_viewer.hpp"
#include "client/app/server_connection.hpp"
#include "client/app/settings_sync.hpp"
#include "client/controls/controller.hpp"
#include "client/gfx/input_event.hpp"
#include "client/net/lan_search.hpp"
#include "client/ui/model/command.hpp"

namespace linefall::client::app {

class Game {
 public:
  // Throws std::runtime_error if `options` names a replay that cannot be opened.
  Game(const Options& options, Size window, Lan lan = {});

  void handle(const InputEvent& event, Time now);
  // Repeats held keys and follows the server. Call it every millisecond or so.
  void update(Time now);

  ui::Scene scene(Time now);
  bool has_quit();
  // Keys then move a piece, so their timing matters and none is an editing shortcut.
  bool is_playing();
  bool wants_fullscreen();
  // What the player has copied since the last call, for the clipboard.
  std::optional<std::string> take_copied();

 private:
  // What was behind the viewer, while the player practises from a replay.
  struct Suspended {
    std::unique_ptr<ServerConnection> connection;
    ui::Screen screen{};
    ui::Form form;
  };

  // The latest character that went into a field.
  struct Typing {
    ui::Screen screen{};
    Time at{};
  };

  // The mutex is held in all of these.
  ui::Scene current_scene(Time now);
  bool is_steering();
  void run_test_well(Time now);
  void steer(Time now);
  void play(const std::vector<TimedAction>& actions);
  void press(const KeyPressed& pressed, Time now);
  void type(const TextTyped& typed, Time now);
  void click(const Clicked& clicked, Time now);
  // True if it ran a command.
  bool use_menus(const InputEvent& event, Time now);
  // True for the rest of a line whose screen was replaced while it was being typed.
  bool is_stray_typing(const InputEvent& event, Time now);

  // In game_commands.cpp.
  void run(const ui::Command& command);
  void attempt(const std::function<void()>& work);
  void toggle_fullscreen();
  void send(const ui::Send& batch);
  void edit_form(const ui::EditForm& edit);
  void save(const Preset& preset);
  void load_own_presets();
  void save_changed_settings();
  void execute(const ui::ReplayCommand& command);

  // In game_visits.cpp.
  void update_viewer(Time now);
  void play_offline(std::optional<JoinIntent> intent);
  void host_on_lan();
  void connect_locally(std::unique_ptr<EmbeddedServer> server, std::optional<JoinIntent> intent);
  void connect(const ui::Connect& to, std::optional<std::string> trusted_key = std::nullopt);
  void rejoin(const ui::LastRoom& room);
  void look_for_interrupted_room(Time now);
  void remember_room(Time now);
  void remember_server();
  void show_error(UserError problem, Time now);
  void on_closed(const LinkStatus& status);
  Words words() const { return Words(scene_.form.preferences.language); }
  std::string player_name() const;
  std::filesystem::path profile() const;

  std::mutex mutex_;
  std::optional<std::filesystem::path> profile_;
  SettingsSync settings_;
  Controller controller_;
  std::optional<HandlingTestBoard> test_well_;  // While the player is in it.
  ui::Scene scene_;  // Without its time and its connection, which are added to each copy.
  ui::Screen screen_ = ui::Screen::home;
  Time error_at_{};
  Lan lan_;
  std::optional<LanSearch> lan_search_;
  std::unique_ptr<ServerConnection> connection_;
  std::optional<ui::LastRoom> remembered_room_;
  std::optional<LastRoomFile> last_room_file_;
  Time looked_for_room_at_{};
  std::optional<ReplayViewer> viewer_;
  std::optional<Suspended> suspended_;
  std::optional<std::string> copied_;
  std::optional<JoinIntent> next_intent_;
  ui::Connect last_connect_;  // Its password is for its address alone.
  // Held since it worked as a shortcut, so that its letter must not land in a field it opened.
  std::optional<Key> shortcut_key_;
  std::optional<Typing> typing_;
  bool has_quit_ = false;
};

}  // namespace linefall::client::app
