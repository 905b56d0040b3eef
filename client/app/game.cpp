#include "client/app/game.hpp"

#include <utility>

#include "client/ui/toolkit/interaction.hpp"
#include "common/rules/overloaded.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"

namespace linefall::client::app {
namespace {

// Elsewhere the next command clears a problem, but playing runs no command.
constexpr Time problem_time_in_match = std::chrono::seconds{5};
constexpr Time longest_pause_in_typing = std::chrono::seconds{1};
constexpr Time rejoin_check_interval = std::chrono::seconds{1};

}  // namespace

Game::Game(const Options& options, Size window, Lan lan)
    : profile_(options.profile),
      settings_(options.profile),
      scene_{.window = window},
      lan_(std::move(lan)),
      next_intent_(intent_from_options(options)) {
  const std::string problem = settings_.start(options, scene_.form);
  look_for_interrupted_room(steady_now());
  if (options.server) {
    run(ui::Connect{*options.server, options.server_password});
  } else if (options.solo) {
    run(ui::PlaySolo{*options.solo});
  }
  if (options.replay) viewer_ = ReplayViewer::of_file(*options.replay, scene_.form.name);
  if (scene_.problem.empty()) scene_.problem = problem;
}

void Game::handle(const InputEvent& event, Time now) {
  const std::scoped_lock lock(mutex_);
  controller_.set_enabled(is_steering(), now);
  std::visit(Overloaded{
                 [&](const KeyPressed& pressed) { press(pressed, now); },
                 [&](const KeyReleased& released) {
                   controller_.release(released.key, now);
                   if (shortcut_key_ == released.key) shortcut_key_.reset();
                 },
                 [&](const FocusLost&) { controller_.release_all(now); },
                 [&](const TextTyped& typed) { type(typed, now); },
                 [&](const Pasted&) {
                   scene_.problem.clear();  // It was about what the field held before.
                   use_menus(event, now);
                 },
                 [&](const FullscreenToggled&) { toggle_fullscreen(); },
                 [&](const auto&) { use_menus(event, now); },
                 [&](const Clicked& clicked) { click(clicked, now); },
                 [&](const PointerMoved& moved) {
                   scene_.form.pointer = moved.to;
                   scene_.form.watching.stirred_at = now;
                 },
                 [&](const Resized& resized) { scene_.window = resized.size; },
                 [&](const CloseAsked&) { run(ui::Quit{}); },
             },
             event);
}

void Game::update(Time now) {
  const std::scoped_lock lock(mutex_);
  controller_.set_enabled(is_steering(), now);
  controller_.set_in_pit(!test_well_ && connection_ && connection_->is_in_pit(), now);
  steer(now);
  if (suspended_ && suspended_->connection) {
    if (auto problem = suspended_->connection->update(now)) show_error(std::move(*problem), now);
  }
  remember_room(now);
  if (!connection_) {
    // The offer runs out, and another window may take it.
    if (scene_.interrupted_room && now - looked_for_room_at_ >= rejoin_check_interval)
      look_for_interrupted_room(now);
    return;
  }
  connection_->focus(scene_.form);
  if (auto problem = connection_->update(now)) show_error(std::move(*problem), now);
  if (screen_ == ui::Screen::match && now - error_at_ > problem_time_in_match)
    scene_.problem.clear();
  if (auto file = connection_->take_replay(); file && !suspended_) {
    attempt([&] { viewer_.emplace(std::move(*file), scene_.form.name); });
  }
  if (const LinkStatus status = connection_->status(); status.state == LinkStatus::State::closed) {
    on_closed(status);
  } else if (status.state == LinkStatus::State::open) {
    remember_server();
  }
}

ui::Scene Game::scene(Time now) {
  const std::scoped_lock lock(mutex_);
  return current_scene(now);
}

bool Game::is_playing() {
  const std::scoped_lock lock(mutex_);
  return is_steering();
}

bool Game::wants_fullscreen() {
  const std::scoped_lock lock(mutex_);
  return scene_.form.preferences.fullscreen;
}

bool Game::has_quit() {
  const std::scoped_lock lock(mutex_);
  return has_quit_;
}

std::optional<std::string> Game::take_copied() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(copied_, std::nullopt);
}

ui::Scene Game::current_scene(Time now) {
  update_viewer(now);
  ui::Scene scene = scene_;
  scene.now = now;
  scene.date_ms =
      std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds{1};
  scene.bindings = controller_.bindings();
  scene.theme = ui::theme_for(scene.form.preferences);
  scene.words = words();
  if (lan_search_) scene.lan_search = {lan_search_->found(), lan_search_->is_over(now)};
  if (test_well_) scene.test_well = test_well_->view();
  if (connection_) scene.connection = connection_->snapshot(now);
  if (viewer_ && !suspended_) scene.replay = viewer_->scene(now);
  const ui::Screen screen = ui::screen_of(scene);
  // The screen behind the viewer stays as it was.
  if (screen != ui::Screen::replay && std::exchange(screen_, screen) != screen) {
    scene_.form.start_screen(screen);
    scene.form = scene_.form;
    lan_search_.reset();  // What it found grows stale.
    scene_.saved_replays.clear();
  }
  return scene;
}

bool Game::is_steering() {
  return scene_.form.is_in_test_well || (connection_ && connection_->is_steering(scene_.form));
}

void Game::run_test_well(Time now) {
  if (!scene_.form.is_in_test_well) {
    test_well_.reset();
    return;
  }
  if (!test_well_) test_well_.emplace(now);
  test_well_->advance(now);
}

void Game::steer(Time now) {
  const auto view_at = [this](Time at) -> std::optional<BoardView> {
    run_test_well(at);
    if (test_well_) return test_well_->view().board;
    return connection_ ? connection_->own_board(at) : std::nullopt;
  };
  controller_.set_handling(scene_.form.preferences.handling, now);
  controller_.poll(now, {view_at, [this](const auto& actions) { play(actions); }});
  run_test_well(now);
}

void Game::play(const std::vector<TimedAction>& actions) {
  if (test_well_) {
    test_well_->act(actions);
  } else if (connection_) {
    connection_->act(actions, scene_.form.camera);
  }
}

void Game::press(const KeyPressed& pressed, Time now) {
  const bool is_repeat = controller_.is_down(pressed.key);
  steer(now);  // The key is judged by the board as the keys before it have left it.
  controller_.press(pressed.key, now);
  if (is_steering() && controller_.bindings().contains(pressed.key)) return;
  // Any key may be the one that pauses or retries.
  const bool is_command = screen_ == ui::Screen::match && !scene_.form.is_chatting;
  if (is_repeat && (is_command || !ui::repeats_in_menus(pressed.key))) return;
  shortcut_key_ = use_menus(pressed, now) ? std::optional(pressed.key) : std::nullopt;
}

void Game::type(const TextTyped& typed, Time now) {
  const bool is_shortcut = shortcut_key_ && lower_case(legend_of(*shortcut_key_)) ==
                                          lower_case(to_utf8({&typed.code_point, 1}));
  if (!is_steering() && !is_shortcut) use_menus(typed, now);
}

void Game::click(const Clicked& clicked, Time now) {
  const bool ends_number = !scene_.form.typed_number.empty();
  use_menus(clicked, now);
  // That only took the number. Unless it was refused, the click goes on to what it was meant for.
  if (ends_number && scene_.problem.empty()) use_menus(clicked, now);
}

bool Game::use_menus(const InputEvent& event, Time now) {
  const ui::Page page = ui::page_of(current_scene(now));
  if (is_stray_typing(event, now)) return false;
  const std::optional<ui::Command> command = ui::interact(event, page, scene_.form);
  if (std::holds_alternative<TextTyped>(event) && page.is_typing(scene_.form))
    typing_ = {screen_, now};
  if (!command) return false;
  typing_.reset();
  run(*command);
  return true;
}

bool Game::is_stray_typing(const InputEvent& event, Time now) {
  if (!typing_ || typing_->screen == screen_ || now - typing_->at > longest_pause_in_typing)
    return false;
  if (const auto* pressed = std::get_if<KeyPressed>(&event))
    return pressed->key <= Key::z || pressed->key == Key::enter;
  if (!std::holds_alternative<TextTyped>(event)) return false;
  typing_->at = now;
  return true;
}

}  // namespace linefall::client::app
