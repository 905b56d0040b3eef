linefall_library(client_sound
  PUBLIC client_core)
