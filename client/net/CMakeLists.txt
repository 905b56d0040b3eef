linefall_library(client_net
  PUBLIC client_core common_net
  PRIVATE common_text fmt::fmt server_net)
