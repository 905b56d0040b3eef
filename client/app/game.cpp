#include "client/app/game.hpp"

#include <utility>

#include "client/core/requests.hpp"
#include "client/link/profile.hpp"
#include "client/ui/interaction.hpp"
#include "common/rules/overloaded.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {
namespace {

std::optional<Errand> errand_of(const Options& options) {
  if (!options.room) return std::nullopt;
  const std::string& room = *options.room;
  return Errand{room, options.watch
                          ? requests::join_room(room, v1::ROLE_SPECTATOR)
                          : requests::join_room(room, v1::ROLE_PLAYER, {}, v1::RoomSetup{})};
}

}  // namespace

Game::Game(const Options& options, Size window)
    : profile_(options.profile),
      scene_{.window = window,
             .bindings = controller_.handling().bindings,
             .form = {.name = options.name, .server = options.server.value_or("")}},
      next_errand_(errand_of(options)) {
  if (options.server) run(ui::Connect{});
}

void Game::handle(const InputEvent& event, Time now) {
  const std::scoped_lock lock(mutex_);
  controller_.set_enabled(is_steering(), now);
  std::visit(Overloaded{
                 [&](const KeyPressed& pressed) { press(pressed, now); },
                 [&](const KeyReleased& released) { controller_.release(released.key, now); },
                 [&](const FocusLost&) { controller_.release_all(now); },
                 [&](const TextTyped&) {
                   if (!is_steering()) use_menus(event, now);
                 },
                 [&](const Clicked&) { use_menus(event, now); },
                 [&](const PointerMoved& moved) { scene_.form.pointer = moved.to; },
                 [&](const Resized& resized) { scene_.window = resized.size; },
                 [&](const CloseAsked&) { has_quit_ = true; },
             },
             event);
}

void Game::update(Time now) {
  const std::scoped_lock lock(mutex_);
  controller_.set_enabled(is_steering(), now);
  const std::vector<TimedAction> actions = controller_.take_actions(now);
  if (!visit_) return;
  visit_->act(actions);
  if (auto problem = visit_->update(now)) scene_.problem = std::move(*problem);
  if (const LinkStatus status = visit_->status(); status.state == LinkStatus::State::closed) {
    end_visit(status);
  }
}

ui::Scene Game::scene(Time now) {
  const std::scoped_lock lock(mutex_);
  return current_scene(now);
}

bool Game::has_quit() {
  const std::scoped_lock lock(mutex_);
  return has_quit_;
}

ui::Scene Game::current_scene(Time now) {
  ui::Scene scene = scene_;
  scene.now = now;
  if (visit_) scene.connection = visit_->snapshot();
  const ui::Screen screen = ui::screen_of(scene);
  if (std::exchange(screen_, screen) != screen) {
    scene_.form.start_screen();
    scene.form = scene_.form;
  }
  return scene;
}

bool Game::is_steering() { return visit_ && visit_->is_steering(scene_.form); }

void Game::press(const KeyPressed& pressed, Time now) {
  const bool is_repeat = controller_.is_down(pressed.key);
  controller_.press(pressed.key, now);
  if (is_steering() && controller_.handling().bindings.contains(pressed.key)) return;
  if (!is_repeat || ui::repeats_in_menus(pressed.key)) use_menus(pressed, now);
}

void Game::use_menus(const InputEvent& event, Time now) {
  const ui::Page page = ui::page_of(current_scene(now));
  if (const auto command = ui::interact(event, page, scene_.form)) run(*command);
}

void Game::run(const ui::Command& command) {
  scene_.problem.clear();
  const auto changed_key = std::exchange(scene_.changed_key, std::nullopt);
  try {
    std::visit(Overloaded{
                   [&](const ui::PlayBot&) { play_bot(); },
                   [&](const ui::Connect&) { connect(); },
                   [&](const ui::TrustChangedKey&) { connect(changed_key->key); },
                   [&](const ui::Disconnect&) {
                     visit_.reset();
                     next_errand_.reset();
                   },
                   [&](const ui::Quit&) { has_quit_ = true; },
                   [&](const v1::ClientMessage& request) { visit_->send(request); },
                   [&](const ui::EditForm& edit) { edit(scene_.form); },
               },
               command);
  } catch (const std::exception& error) {
    scene_.problem = error.what();
  }
}

void Game::play_bot() {
  const std::string name = player_name();
  const std::string room = "Against a bot";
  auto server = std::make_unique<EmbeddedServer>();
  const LinkOptions options = server->link_options(name);
  visit_.emplace(options,
                 Errand{room,
                        requests::create_room(room, {}),
                        {requests::add_bot(scene_.form.bot_level), requests::set_ready(true)}},
                 std::move(server));
}

void Game::connect(std::optional<std::string> trusted_key) {
  const LinkOptions options{
      .server = clean_text(scene_.form.server, ui::max_address_characters, "The server's address"),
      .name = player_name(),
      .profile = profile_ ? *profile_ : default_profile_dir(),
      .trusted_key = std::move(trusted_key)};
  visit_.emplace(options, std::exchange(next_errand_, std::nullopt));
}

void Game::end_visit(const LinkStatus& status) {
  if (status.changed_key) {
    scene_.changed_key = {visit_->server(), *status.changed_key};
    next_errand_ = visit_->errand();
  } else {
    scene_.problem = status.problem;
  }
  visit_.reset();
}

std::string Game::player_name() const {
  return clean_text(scene_.form.name, max_name_characters, "Your name");
}

}  // namespace linefall::client::app
