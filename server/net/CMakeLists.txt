linefall_library(server_net
  PUBLIC common_net server_session spdlog::spdlog
  PRIVATE fmt::fmt)
