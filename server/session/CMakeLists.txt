linefall_library(server_session PUBLIC server_room PRIVATE common_text fmt::fmt)
