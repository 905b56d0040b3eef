// The part of Game that carries out what the widgets ask for.
#include <utility>

#include "client/app/game.hpp"
#include "client/app/preset_files.hpp"
#include "client/app/replay_files.hpp"
#include "common/rules/overloaded.hpp"

namespace linefall::client::app {

void Game::run(const ui::Command& command) {
  scene_.problem.clear();
  scene_.confirmation.clear();
  const auto changed_key = std::exchange(scene_.changed_key, std::nullopt);
  attempt([&] {
    std::visit(
        Overloaded{
            [&](const ui::PlayBot&) {
              play_offline(bot_match_errand(scene_.form.bot_level, words()));
            },
            [&](const ui::OpenOfflineRoom&) {
              play_offline(new_room_errand(words()("Offline room")));
            },
            [&](const ui::PlaySolo& solo) {
              play_offline(solo_errand(solo.preset, solo.position, words()));
            },
            [&](const ui::OpenOwnRecords&) {
              play_offline(std::nullopt);
              scene_.form.opened = ui::Screen::records;
            },
            [&](const ui::FetchReplay& fetch) { visit_->fetch_replay(fetch.match_id); },
            [&](const ui::OpenReplay& open) {
              viewing_ = ReplayViewer::of_file(open.file, scene_.form.name);
            },
            [&](const ui::SavePreset& saving) { save(saving.preset); },
            [&](const ui::Refuse& refusal) { scene_.problem = refusal.reason; },
            [&](const ui::Send& batch) { send(batch); },
            [&](const ui::Steer& steer) {
              visit_->act({{steer.action, steady_now()}}, scene_.form.camera);
            },
            [&](const ui::Connect& to) { connect(to); },
            [&](const ui::Rejoin& to) { rejoin(to.room); },
            [&](const ui::SearchLan&) { lan_search_.emplace(lan_); },
            [&](const ui::HostOnLan&) { host_on_lan(); },
            [&](const ui::TrustChangedKey&) { connect({changed_key->server}, changed_key->key); },
            [&](const ui::Disconnect&) {
              visit_.reset();
              next_errand_.reset();
              if (scene_.form.opened == ui::Screen::server_password)
                scene_.form.opened = ui::Screen::servers;
            },
            [&](const ui::ReplayCommand& order) { obey(order); },
            [&](const ui::Quit&) { has_quit_ = true; },
            [&](const v1::ClientMessage& request) { visit_->send(request); },
            [&](const ui::EditForm& edit) { edit_form(edit); },
        },
        command);
  });
}

// Unlike `run`, it leaves any message on the screen.
void Game::attempt(const std::function<void()>& work) {
  try {
    work();
    keep_settings();
  } catch (const std::exception& error) {
    scene_.problem = error.what();
  }
}

void Game::toggle_fullscreen() {
  bool& fullscreen = scene_.form.preferences.fullscreen;
  attempt([&] { fullscreen = !fullscreen; });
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
  if (after == ui::Screen::records && scene_.form.records.tab == ui::RecordsChoice::Tab::saved)
    scene_.saved_replays = list_replays(profile());
  if (after != before && after == ui::Screen::settings)
    scene_.problem = settings_.load(scene_.form);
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

void Game::keep_settings() {
  if (const auto copy = settings_.keep(scene_.form)) {
    scene_.confirmation = "Saved. The file as it was, with its faults, is kept beside it as " +
                          copy->filename().string() + ".";
  }
}

void Game::obey(const ui::ReplayCommand& order) {
  using Kind = ui::ReplayCommand::Kind;
  if (order.is_from_gamepad) scene_.form.watching.uses_gamepad = *order.is_from_gamepad;
  switch (order.kind) {
    case Kind::practise: {
      JoinIntent errand = viewing_->practice(words());
      set_aside_ = {std::move(visit_), screen_, scene_.form};
      play_offline(std::move(errand));
      break;
    }
    case Kind::copy_fumen:
      copied_ = viewing_->fumen();
      scene_.confirmation = "Copied the position as a fumen.";
      break;
    case Kind::save:
      scene_.confirmation = words()("Saved as {}", viewing_->save(profile()).string());
      break;
    case Kind::close: viewing_.reset(); break;
    default: viewing_->obey(order);
  }
}

}  // namespace linefall::client::app
