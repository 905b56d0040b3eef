find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

if(WIN32)
  set(other_systems child_process.cpp cpu_meter.cpp engine.cpp)
else()
  set(other_systems engine_windows.cpp)
endif()
linefall_library(tools_tbp
  EXCEPT ${other_systems}
  PUBLIC common_bot
  PRIVATE common_text fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(tools_tbp PROPERTIES UNITY_BUILD ON)
