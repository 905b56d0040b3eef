linefall_library(server_tuner
  SOURCES knobs.cpp tuner.cpp
  PUBLIC common_bot
  PRIVATE server_arena fmt::fmt)

# For those who change the bot. It is not installed, and under a sanitizer it would take days.
if(NOT LINEFALL_SANITIZE)
  linefall_program(linefall-tune SOURCES main.cpp LIBRARIES server_tuner CLI11::CLI11 fmt::fmt)
endif()
