linefall_library(server_match
  SOURCES aims.cpp audience.cpp broadcast.cpp bulletin.cpp delay_queue.cpp garbage_router.cpp
          keyed_random.cpp match.cpp match_clock.cpp match_record.cpp match_plan.cpp round.cpp
          round_history.cpp set_score.cpp timeline.cpp
  PUBLIC common_bot common_replay common_wire
  PRIVATE OpenSSL::Crypto fmt::fmt PkgConfig::zstd)
