#include "client/desktop/sound_thread.hpp"

#include <utility>

#include "client/desktop/speaker.hpp"
#include "client/sound/cue_detection.hpp"
#include "client/sound/tunes.hpp"

namespace linefall::client::app {
namespace {

constexpr Time listening_interval_in_round = std::chrono::milliseconds{4};
constexpr Time listening_interval_in_menus = std::chrono::milliseconds{50};
// Nothing then makes a sound, and only input, which wakes the thread, leads to a server.
constexpr Time listening_interval_offline = std::chrono::seconds{1};
// An open device mixes silence all the time, so a menu at rest closes it. No tune lasts this long.
constexpr Time speaker_idle_limit = std::chrono::seconds{10};

// Any faster, a replay's sounds would run together.
constexpr int fastest_heard_percent = 200;

// A seek makes no sound.
bool has_jumped(const sound::Moment& before, const sound::Moment& after) {
  if (!before.round || !after.round) return false;
  const Tick ticks = after.round->tick - before.round->tick;
  return ticks < 0 || ticks > ticks_per_second / 4 ||
         before.round->own_seat != after.round->own_seat;
}

sound::Moment moment_of(ui::Scene scene) {
  sound::Moment moment{.volume = scene.form.preferences.volume};
  if (!scene.replay) {
    if (scene.connection) moment.round = std::move(scene.connection->round);
  } else if (scene.replay->is_playing && scene.replay->speed_percent <= fastest_heard_percent) {
    moment.round = std::move(scene.replay->round);
    moment.round->own_seat = scene.replay->seat;  // Heard as its player heard it.
  }
  if (!scene.connection) return moment;
  for (const auto& [line, at, is_from_server] : scene.connection->chat) {
    if (line.member() != scene.connection->member) moment.chat_received_at = at;
  }
  return moment;
}

}  // namespace

SoundThread::SoundThread(Game& game)
    : listening_(std::async(std::launch::async, [this, &game] { listen(game); })) {}

SoundThread::~SoundThread() {
  is_stopping_ = true;
  wake();
}

void SoundThread::check() {
  if (listening_.wait_for(Time::zero()) == std::future_status::ready) listening_.get();
}

void SoundThread::listen(Game& game) {
  std::optional<Speaker> speaker;
  Time needed_at{};
  sound::Moment before = moment_of(game.scene(steady_now()));
  while (!is_stopping_) {
    const Time now = steady_now();
    ui::Scene scene = game.scene(now);
    const bool is_replay = scene.replay.has_value();
    const Time interval_at_rest =
        scene.connection || is_replay ? listening_interval_in_menus : listening_interval_offline;
    sound::Moment moment = moment_of(std::move(scene));
    if (is_replay && has_jumped(before, moment)) before.round.reset();
    const std::vector<sound::Cue> cues = sound::cues_between(before, moment);
    const bool is_in_round = moment.round && !moment.round->result;
    if (moment.volume > 0 && (is_in_round || !cues.empty())) {
      if (!speaker) speaker.emplace(sound::samples_per_second);
      for (const sound::Cue cue : cues) {
        speaker->play(sound::synthesise(sound::tune_of(cue)), sound::gain_of(moment.volume));
      }
      needed_at = steady_now();
    } else if (now - needed_at > speaker_idle_limit) {
      speaker.reset();
    }
    before = std::move(moment);
    wakeup_.sleep_for(is_in_round ? listening_interval_in_round : interval_at_rest);
  }
}

}  // namespace linefall::client::app
