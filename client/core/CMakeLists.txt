linefall_library(client_core
  SOURCES board_track.cpp replay_player.cpp round_facts.cpp round_track.cpp
          missed_match.cpp room_restorer.cpp session_return.cpp way_back.cpp
          leader.cpp live_round.cpp playback.cpp prediction.cpp replay_download.cpp replay_view.cpp requests.cpp server_clock.cpp session.cpp
  PUBLIC common_replay common_wire
  PRIVATE fmt::fmt)
