linefall_library(server_room
  PUBLIC server_access server_bots
  PRIVATE common_text fmt::fmt)
