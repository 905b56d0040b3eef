#include "client/cli/commands/replay_commands.hpp"

#include "client/core/replay/round_track.hpp"
#include "common/replay/replay_file.hpp"
#include "common/replay/set_summary.hpp"
#include "common/replay/verify.hpp"

namespace linefall::client {

void verify_replay_file(const std::filesystem::path& file, Console& console) {
  const v1::Replay replay = read_replay(file);
  std::vector<Board> boards;
  try {
    boards = verify_replay(replay);
  } catch (const ReplayError& error) {
    throw ReplayError(file.string() + ": " + error.what());
  }
  const int last = replay.rounds_size() - 1;
  RoundView round = opening_of(replay, last);
  for (std::size_t seat = 0; seat < boards.size(); ++seat)
    round.seats[seat].board = view_of(boards[seat]);
  v1::RoundEnded& result = round.result.emplace(final_result(replay));
  if (!result.match_over()) result.set_aborted(true);
  console.show_result({std::move(round)}, {});
  console.print_message("The rules give the recorded result.");
}

}  // namespace linefall::client
