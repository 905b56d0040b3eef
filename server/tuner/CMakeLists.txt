linefall_library(server_tuner
  SOURCES knobs.cpp tuner.cpp
  PUBLIC common_bot
  PRIVATE server_arena fmt::fmt)

# For those who change the bot; it is not installed.
linefall_program(linefall-tune SOURCES main.cpp LIBRARIES server_tuner CLI11::CLI11 fmt::fmt)
