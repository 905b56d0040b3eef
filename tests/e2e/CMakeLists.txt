add_subdirectory(headless)

if(LINEFALL_DESKTOP)
  add_subdirectory(desktop)
endif()
