linefall_library(client_controls
  PUBLIC common_rules common_view)
