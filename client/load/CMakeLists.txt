linefall_library(client_load
  SOURCES delays.cpp metrics_text.cpp plan.cpp player.cpp report.cpp
  PUBLIC client_core common_bot common_net
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
if(LINEFALL_SERVER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(client_load PRIVATE crowd.cpp run.cpp subject.cpp)
  target_link_libraries(client_load PRIVATE client_engine httplib::httplib)
else()
  target_sources(client_load PRIVATE run_elsewhere.cpp)
endif()
set_target_properties(client_load PROPERTIES UNITY_BUILD ON)
