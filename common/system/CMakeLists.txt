linefall_library(common_system EXCEPT utf8_paths_windows.cpp)
if(WIN32)
  target_link_libraries(common_system PRIVATE ntdll)
endif()
