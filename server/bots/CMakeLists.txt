linefall_library(server_bots PUBLIC server_base PRIVATE fmt::fmt)
