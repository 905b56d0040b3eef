linefall_library(tools_arena
  PUBLIC common_bot tools_tbp
  PRIVATE common_system server_match)
