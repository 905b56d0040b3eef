linefall_library(client_core
  SOURCES live_round.cpp playback.cpp prediction.cpp requests.cpp server_clock.cpp session.cpp
  PUBLIC common_wire)
