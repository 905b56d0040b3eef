add_subdirectory(core)
add_subdirectory(link)
add_subdirectory(questions)
add_subdirectory(cli)

if(LINEFALL_DESKTOP)
  add_subdirectory(controls)
  add_subdirectory(ui)
endif()
