find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

linefall_library(tools_tbp
  PUBLIC common_bot
  PRIVATE common_system common_text fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(tools_tbp PROPERTIES UNITY_BUILD ON)
if(WIN32)
  target_link_libraries(tools_tbp PRIVATE ntdll winmm)
endif()
