linefall_library(server_lobby
  SOURCES admin_orders.cpp bot_quota.cpp client_line.cpp doorman.cpp guestbook.cpp
          directory.cpp lineup.cpp lobby.cpp name_keys.cpp numbered_name.cpp
          requests.cpp room.cpp room_host.cpp
          room_match.cpp room_runner.cpp roster.cpp thinker.cpp thought_queue.cpp
  PUBLIC server_match
  PRIVATE common_text ICU::i18n ICU::uc OpenSSL::Crypto fmt::fmt)
