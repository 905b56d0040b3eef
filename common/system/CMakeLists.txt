linefall_library(common_system)
if(WIN32)
  target_link_libraries(common_system PRIVATE ntdll)
endif()
