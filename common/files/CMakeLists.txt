linefall_library(common_files PRIVATE fmt::fmt)
if(WIN32)
  target_link_libraries(common_files PRIVATE common_system)
endif()
