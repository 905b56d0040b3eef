# Gives the build the pinned libraries of scripts/build-libraries: all of them if LINEFALL_LIBRARIES
# names a platform, or else only SFML, where the system has none that fits.

set(LINEFALL_LIBRARIES "" CACHE STRING "Use only pinned libraries: web, windows or portable")

# They are copied here, so that their paths stay the same when a pin changes, and so that the cache
# may be deleted.
set(pinned_libraries ${PROJECT_BINARY_DIR}/libraries)
# A text file for each pinned library, and for the compiler's own.
set(LINEFALL_BUNDLED_LICENCES ${pinned_libraries}/licences)

function(linefall_provide_libraries platform)
  file(GLOB_RECURSE inputs ${PROJECT_SOURCE_DIR}/cmake/libraries/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-libraries ${platform}
    OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

  set(record ${pinned_libraries}/copied-from.txt)
  if(EXISTS ${record})
    file(READ ${record} copied)
  endif()
  if(NOT "${copied}" STREQUAL "${folders}")
    file(REMOVE_RECURSE ${pinned_libraries})
    string(REPLACE "\n" ";" each_folder "${folders}")
    # Unlike file(COPY), this dates the files now, so what includes them is compiled again.
    execute_process(COMMAND ${CMAKE_COMMAND} -E copy_directory ${each_folder} ${pinned_libraries}
      COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE ${record} "${folders}")
  endif()
endfunction()

# Defines sfml-system, sfml-window and sfml-graphics, of SFML 2.6.
macro(linefall_find_sfml)
  if(SFML_DIR MATCHES "/libraries/lib/cmake/SFML$")
    unset(SFML_DIR CACHE)  # The pinned one of the last run may be out of date.
  endif()
  find_package(SFML 2.6 QUIET COMPONENTS graphics window system)
  if(NOT SFML_FOUND)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
      message(FATAL_ERROR "The desktop client needs SFML 2.6. Name its folder with -DSFML_ROOT.")
    endif()
    linefall_provide_libraries(native)
    find_package(SFML 2.6 REQUIRED PATHS ${pinned_libraries} NO_DEFAULT_PATH)
  endif()
endmacro()

if(LINEFALL_LIBRARIES)
  linefall_provide_libraries(${LINEFALL_LIBRARIES})
  set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
  list(PREPEND CMAKE_PREFIX_PATH ${pinned_libraries})
  if(CMAKE_CROSSCOMPILING)
    list(PREPEND CMAKE_FIND_ROOT_PATH ${pinned_libraries})
  endif()
  set(ENV{PKG_CONFIG_PATH} "")
  set(ENV{PKG_CONFIG_LIBDIR} ${pinned_libraries}/lib/pkgconfig)
  # Ahead of the system's headers, even for a target that includes one without linking its library.
  include_directories(SYSTEM ${pinned_libraries}/include)
endif()

if(LINEFALL_LIBRARIES STREQUAL "portable")
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
  # See cmake/libraries/recipes/runtime.c.
  link_libraries(-Wl,--wrap=arc4random,--undefined=__wrap_arc4random ${pinned_libraries}/lib/libolder_glibc.a)
endif()
