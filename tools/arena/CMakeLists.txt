linefall_library(tools_arena
  PUBLIC common_bot
  PRIVATE server_match)
