#include "client/desktop/sound_thread.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/speaker.hpp"
#include "client/net/socket_transport.hpp"
#include "client/sound/tunes.hpp"

namespace linefall::client::app {
namespace {

// An open device mixes silence all the time, so a menu at rest closes it. No tune lasts this long.
constexpr Time speaker_idle_limit = std::chrono::seconds{10};

}  // namespace

void SoundThread::play(const std::vector<sound::Cue>& cues, float gain) {
  const std::scoped_lock lock(mutex_);
  if (!request_) request_.emplace(Request{{}, gain});
  for (const sound::Cue cue : cues) {
    // Each only once, which bounds the queue while the device opens.
    if (std::ranges::count(request_->cues, cue) == 0) request_->cues.push_back(cue);
  }
  request_->gain = gain;
  if (!cues.empty() || !is_open_) thread_.wake();
}

void SoundThread::run(BackgroundThread& thread) {
  std::optional<Speaker> speaker;
  Time needed_at{};
  while (thread.sleep_for(std::chrono::seconds{1})) {
    std::unique_lock lock(mutex_);
    const std::optional<Request> request = std::exchange(request_, std::nullopt);
    lock.unlock();
    if (request) {
      if (!speaker) speaker.emplace(sound::samples_per_second);
      for (const sound::Cue cue : request->cues)
        speaker->play(sound::synthesise(sound::tune_of(cue)), request->gain);
      needed_at = steady_now();
    } else if (steady_now() - needed_at > speaker_idle_limit) {
      speaker.reset();
    }
    is_open_ = speaker.has_value();
  }
}

}  // namespace linefall::client::app
