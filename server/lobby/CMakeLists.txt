linefall_library(server_lobby
  SOURCES admin_orders.cpp bot_quota.cpp client_line.cpp delayed_view.cpp directory.cpp doorman.cpp
          guestbook.cpp lineup.cpp lobby.cpp name_keys.cpp numbered_name.cpp password_check.cpp
          requests.cpp room.cpp room_host.cpp room_match.cpp room_presence.cpp room_runner.cpp
          room_state.cpp roster.cpp state_pacer.cpp thinker.cpp thought_queue.cpp
  PUBLIC server_match
  PRIVATE common_text ICU::i18n ICU::uc OpenSSL::Crypto fmt::fmt)
