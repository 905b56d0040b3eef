linefall_library(common_bot
  SOURCES evaluation.cpp pilot.cpp placements.cpp terrain.cpp think.cpp
  PUBLIC common_rules)
