linefall_library(common_bot
  SOURCES landings.cpp perft.cpp pilot.cpp route.cpp pit_placements.cpp pit_search.cpp outlook.cpp pit_terrain.cpp search.cpp temper.cpp think.cpp
  PUBLIC common_rules)
