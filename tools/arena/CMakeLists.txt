linefall_library(tools_arena
  PUBLIC common_bot tools_tbp
  PRIVATE server_match)
