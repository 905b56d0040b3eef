#include "client/app/game.hpp"

#include <utility>

#include "client/app/preset_shelf.hpp"
#include "client/link/profile.hpp"
#include "client/ui/interaction.hpp"
#include "common/rules/overloaded.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {
namespace {

// Elsewhere the next command clears a problem, but playing runs no command.
constexpr Time problem_time_in_match = std::chrono::seconds{5};

}  // namespace

Game::Game(const Options& options, Size window)
    : profile_(options.profile),
      scene_{.window = window,

             .form = {.name = options.name, .server = options.server.value_or("")}},
      next_errand_(errand_on_server(options)) {
  if (options.server) {
    run(ui::Connect{});
  } else if (options.solo) {
    run(ui::PlaySolo{*options.solo});
  }
}

void Game::handle(const InputEvent& event, Time now) {
  const std::scoped_lock lock(mutex_);
  controller_.set_enabled(is_steering(), now);
  std::visit(Overloaded{
                 [&](const KeyPressed& pressed) { press(pressed, now); },
                 [&](const KeyReleased& released) {
                   controller_.release(released.key, now);
                   if (spent_key_ == released.key) spent_key_.reset();
                 },
                 [&](const FocusLost&) { controller_.release_all(now); },
                 [&](const TextTyped& typed) { type(typed, now); },
                 [&](const Scrolled&) { use_menus(event, now); },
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
  controller_.set_in_pit(visit_ && visit_->is_in_pit(), now);
  const std::vector<TimedAction> actions = controller_.take_actions(now);
  if (!visit_) return;
  visit_->act(actions, scene_.form.camera);
  visit_->focus(scene_.form);
  if (auto setback = visit_->update(now)) suffer(std::move(*setback), now);
  if (screen_ == ui::Screen::match && now - setback_at_ > problem_time_in_match)
    scene_.problem.clear();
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
  scene.bindings = controller_.bindings();
  if (visit_) scene.connection = visit_->snapshot(now);
  const ui::Screen screen = ui::screen_of(scene);
  if (std::exchange(screen_, screen) != screen) {
    scene_.form.start_screen(screen);
    scene.form = scene_.form;
  }
  return scene;
}

bool Game::is_steering() { return visit_ && visit_->is_steering(scene_.form); }

void Game::press(const KeyPressed& pressed, Time now) {
  const bool is_repeat = controller_.is_down(pressed.key);
  controller_.press(pressed.key, now);
  if (is_steering() && controller_.bindings().contains(pressed.key)) return;
  if (is_repeat && !ui::repeats_in_menus(pressed.key)) return;
  spent_key_ = use_menus(pressed, now) ? std::optional(pressed.key) : std::nullopt;
}

void Game::type(const TextTyped& typed, Time now) {
  const bool is_spent = spent_key_ && lower_case(legend_of(*spent_key_)) ==
                                          lower_case(to_utf8({&typed.code_point, 1}));
  if (!is_steering() && !is_spent) use_menus(typed, now);
}

bool Game::use_menus(const InputEvent& event, Time now) {
  const ui::Page page = ui::page_of(current_scene(now));
  const std::optional<ui::Command> command = ui::interact(event, page, scene_.form);
  if (command) run(*command);
  return command.has_value();
}

void Game::run(const ui::Command& command) {
  scene_.problem.clear();
  scene_.confirmation.clear();
  const auto changed_key = std::exchange(scene_.changed_key, std::nullopt);
  try {
    std::visit(
        Overloaded{
            [&](const ui::PlayBot&) { play_offline(bot_match_errand(scene_.form.bot_level)); },
            [&](const ui::OpenOfflineRoom&) { play_offline(offline_room_errand()); },
            [&](const ui::PlaySolo& solo) { play_offline(solo_errand(solo.preset)); },
            [&](const ui::SavePreset& saving) { save(saving.preset); },
            [&](const ui::Refuse& refusal) { scene_.problem = refusal.reason; },
            [&](const ui::Send& batch) { send(batch); },
            [&](const ui::Steer& steer) {
              visit_->act({{steer.action, steady_now()}}, scene_.form.camera);
            },
            [&](const ui::Connect&) { connect(); },
            [&](const ui::TrustChangedKey&) { connect(changed_key->key); },
            [&](const ui::Disconnect&) {
              visit_.reset();
              next_errand_.reset();
            },
            [&](const ui::Quit&) { has_quit_ = true; },
            [&](const v1::ClientMessage& request) { visit_->send(request); },
            [&](const ui::EditForm& edit) { edit_form(edit); },
        },
        command);
  } catch (const std::exception& error) {
    scene_.problem = error.what();
  }
}

void Game::send(const ui::Send& batch) {
  for (const v1::ClientMessage& request : batch.requests) visit_->send(request);
  if (batch.then) edit_form(batch.then);
}

void Game::edit_form(const ui::EditForm& edit) {
  const std::optional<ui::Screen> before = scene_.form.opened;
  edit(scene_.form);
  const std::optional<ui::Screen> after = scene_.form.opened;
  // Read afresh where they are offered, since the player may have mended a file meanwhile.
  if (after != before && (after == ui::Screen::solo || after == ui::Screen::rules)) {
    load_own_presets();
  }
}

void Game::suffer(Setback setback, Time now) {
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

void Game::save(const Preset& preset) {
  put_on_shelf(preset, profile());
  scene_.own_presets = read_shelf(profile()).presets;
  scene_.confirmation = "Saved. It is now among the presets here, and on the Solo screen.";
}

void Game::load_own_presets() {
  Shelf shelf = read_shelf(profile());
  scene_.own_presets = std::move(shelf.presets);
  scene_.problem = std::move(shelf.problem);
}

void Game::play_offline(Errand errand) {
  const std::string name = player_name();
  auto server = std::make_unique<EmbeddedServer>();
  const LinkOptions options = server->link_options(name);
  visit_.emplace(options, std::move(errand), std::move(server));
}

void Game::connect(std::optional<std::string> trusted_key) {
  const LinkOptions options{
      .server = clean_text(scene_.form.server, ui::max_address_characters, "The server's address"),
      .name = player_name(),
      .profile = profile(),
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

std::filesystem::path Game::profile() const { return profile_ ? *profile_ : default_profile_dir(); }

}  // namespace linefall::client::app
