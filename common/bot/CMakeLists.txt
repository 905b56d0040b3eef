linefall_library(common_bot
  SOURCES evaluation.cpp landings.cpp pilot.cpp route.cpp placements.cpp terrain.cpp think.cpp
  PUBLIC common_rules)
