find_package(spdlog REQUIRED)

linefall_library(server_net
  PUBLIC common_net server_session server_store spdlog::spdlog
  PRIVATE common_system common_text fmt::fmt)
