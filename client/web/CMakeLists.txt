linefall_library(client_web EXCEPT text_exports.cpp
  PUBLIC client_app
  PRIVATE common_replay common_text common_wire fmt::fmt)

# Any compiler can read these sources, which lets clang-tidy check them.
if(NOT EMSCRIPTEN)
  target_sources(client_web PRIVATE text_exports.cpp)
  set_target_properties(client_web PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# The folder that a server embeds and serves.
set(site ${PROJECT_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})

# Nothing but the page calls the library, so the linker must be told to keep it.
linefall_wasm_module(linefall -Wl,--whole-archive client_web -Wl,--no-whole-archive)
set_target_properties(linefall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site})

file(GLOB page_files CONFIGURE_DEPENDS page/*.js page/*.css)
foreach(file ${page_files})
  configure_file(${file} ${site}/ COPYONLY)
endforeach()
configure_file(${LINEFALL_CJK_FONT} ${site}/cjk-font.ttc COPYONLY)

# The licences of the libraries and fonts travel with them. Only Debian has a fixed place for some.
file(GLOB licences ${LINEFALL_BUNDLED_LICENCES}/* /usr/share/common-licenses/Apache-2.0
  /usr/share/doc/fonts-inter/copyright /usr/share/doc/fonts-wqy-microhei/copyright
  /usr/share/doc/fonts-noto-color-emoji/copyright)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "")
foreach(licence ${licences})
  string(REGEX REPLACE "(/copyright|\\.txt)$" "" name ${licence})
  cmake_path(GET name FILENAME name)
  file(READ ${licence} text)
  file(APPEND ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "==== ${name} ====\n\n${text}\n")
endforeach()
configure_file(${CMAKE_CURRENT_BINARY_DIR}/licences.txt ${site}/game-licences.txt COPYONLY)
