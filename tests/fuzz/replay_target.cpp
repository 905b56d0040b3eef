// A replay is refused, or it can be verified and played. The input is tried as a file, and also as
// the Protobuf inside one, since hardly any change to a file gets past its checksum.
#include <google/protobuf/stubs/logging.h>

#include <optional>

#include "client/core/replay/replay_player.hpp"
#include "common/replay/replay_file.hpp"
#include "common/replay/verify.hpp"
#include "tests/fuzz/targets.hpp"

namespace linefall::fuzz {
namespace {

// A longer replay is as valid, but takes seconds to run and shows nothing new.
constexpr std::int64_t max_fuzzed_ticks = 20'000;
constexpr int timeline_marks = 16;

std::optional<v1::Replay> replay_in(std::string_view input) {
  const google::protobuf::LogSilencer silencer;
  try {
    v1::Replay parsed;
    if (!parsed.ParseFromArray(input.data(), static_cast<int>(input.size()))) {
      return unpack_replay(input);
    }
    check_replay(parsed);
    return parsed;
  } catch (const ReplayError&) {
    return std::nullopt;
  }
}

bool verifies(const v1::Replay& recorded) {
  try {
    verify_replay(recorded);
    return true;
  } catch (const ReplayError&) {
    return false;
  }
}

void browse_round(client::ReplayPlayer& player) {
  const client::RoundTrack& track = player.track();
  require(track.indexed() == track.length(), "a short round is indexed at once");
  const int last_seat = player.replay().players_size() - 1;
  player.seek(track.length() / 2);
  const client::RoundView middle = track.view();
  const BoardState position = track.board(last_seat).board().state();
  client::position_on(track.board(last_seat).board());
  track.marks(last_seat, timeline_marks);

  player.step_piece(last_seat, true);
  player.seek(track.length());
  require(track.view().result.has_value(), "the end of a round shows its result");
  player.step_piece(last_seat, false);
  player.seek(middle.tick);
  require(track.board(last_seat).board().state() == position,
          "a position does not depend on the way there");
}

}  // namespace

void replay(std::string_view input) {
  const std::optional<v1::Replay> recorded = replay_in(input);
  if (!recorded || ticks_in(*recorded) > max_fuzzed_ticks) return;

  client::ReplayPlayer player(*recorded);
  bool differs = false;
  for (int round = 0; round < recorded->rounds_size(); ++round) {
    player.choose_round(round);
    player.set_playing(player.track().length() > 0);
    player.advance(std::chrono::seconds{round + 1});
    player.choose_round(round);
    browse_round(player);
    differs = differs || player.track().differs();
  }
  require(differs != verifies(*recorded), "the player and the verifier agree");
}

}  // namespace linefall::fuzz
