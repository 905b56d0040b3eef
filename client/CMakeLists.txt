add_subdirectory(core)
add_subdirectory(link)
add_subdirectory(cli)

if(LINEFALL_DESKTOP)
  add_subdirectory(platform)
  add_subdirectory(ui)
  add_subdirectory(app)
endif()
