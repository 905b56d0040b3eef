if(WIN32)
  set(process_sources engine_windows.cpp)
else()
  set(process_sources child_process.cpp cpu_meter.cpp engine.cpp)
endif()
linefall_library(client_engine
  SOURCES conversation.cpp engine_log.cpp engine_thread.cpp lapses.cpp messages.cpp move.cpp
          position.cpp ${process_sources}
  PUBLIC common_bot
  PRIVATE common_text fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(client_engine PROPERTIES UNITY_BUILD ON)
