linefall_library(server_arena
  SOURCES bout.cpp series.cpp
  PUBLIC common_bot
  PRIVATE server_match)
