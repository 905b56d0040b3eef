linefall_library(server_room
  PUBLIC server_access server_bots
  PRIVATE server_session common_text fmt::fmt)
