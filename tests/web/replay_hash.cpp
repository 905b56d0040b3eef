// Digests the state of every board of a replay, at every tick. Natively it reads the replay from
// standard input, and in WebAssembly a page passes it.
#include <iostream>
#include <iterator>
#include <string>

#include "client/web/wasm_linkage.hpp"
#include "common/replay/replay.hpp"
#include "common/replay/replay_file.hpp"
#include "common/replay/rerun.hpp"
#include "common/replay/verify.hpp"
#include "common/rules/board_hash.hpp"

namespace linefall {

WASM_EXPORT(hash_replay) std::int32_t hash_replay(const std::string& file) {
  const v1::Replay replay = unpack_replay(file);
  verify_replay(replay);
  const Rules rules = rules_of(replay);
  std::uint32_t hash = 0;
  Events events;
  for (const v1::Replay::Round& round : replay.rounds()) {
    for (int seat = 0; seat < replay.players_size(); ++seat) {
      for (Rerun rerun(rules, round, seat); !rerun.is_done();) {
        rerun.step(events);
        hash = hash * 31 + state_hash(rerun.board().state());
      }
    }
  }
  return static_cast<std::int32_t>(hash);
}

}  // namespace linefall

#ifndef __wasm__
int main() {
  try {
    std::cout << linefall::hash_replay({std::istreambuf_iterator<char>(std::cin), {}}) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
#endif
