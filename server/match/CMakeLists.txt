linefall_library(server_match
  SOURCES aims.cpp audience.cpp broadcast.cpp garbage_router.cpp keyed_random.cpp match.cpp
          match_clock.cpp round.cpp set_score.cpp timeline.cpp
  PUBLIC common_bot common_wire
  PRIVATE OpenSSL::Crypto fmt::fmt)
