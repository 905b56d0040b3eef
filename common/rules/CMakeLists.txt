linefall_library(common_rules
  SOURCES action.cpp attack.cpp board.cpp board_hash.cpp incoming.cpp movement.cpp pace.cpp
          piece.cpp placings.cpp polycubes.cpp presets.cpp score.cpp settings.cpp spin.cpp stack.cpp
          stack_text.cpp)
