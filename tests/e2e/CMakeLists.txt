add_subdirectory(headless)

if(LINEFALL_DESKTOP)
  add_subdirectory(desktop)
endif()

add_test(NAME Install.GivesProgramsThatRunOutsideTheCheckout
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
          ${PROJECT_VERSION} server $<$<BOOL:${LINEFALL_DESKTOP}>:client>
  COMMAND_EXPAND_LISTS)
add_test(NAME Release.NeedsTheTagVersionAndChangelogToAgree
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/release_notes_test.sh)

# It tests scripts, which no sanitizer changes, and they download with apt.
if(EXISTS /usr/lib/apt/apt-helper AND NOT LINEFALL_SANITIZE)
  add_test(NAME PinnedLibraries.AreVerifiedCachedAndBuiltOnce
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/libraries_test.sh)
endif()
