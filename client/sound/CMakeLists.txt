linefall_library(client_sound
  SOURCES listening.cpp synthesiser.cpp tunes.cpp
  PUBLIC client_core)
