# SFML 3 renamed its components and targets.
set(chosen_sfml_dir ${SFML_DIR})
find_package(SFML 3 QUIET COMPONENTS Audio Graphics)
if(SFML_FOUND)
  set(sfml_libraries SFML::Audio SFML::Graphics)
else()
  set(SFML_DIR ${chosen_sfml_dir} CACHE PATH "" FORCE)  # The search that failed has cleared it.
  find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
  find_package(OpenAL REQUIRED)
  set(sfml_libraries sfml-audio sfml-graphics ${OPENAL_LIBRARY})
  include_directories(SYSTEM ${OPENAL_INCLUDE_DIR})
endif()
find_package(Freetype REQUIRED)

linefall_library(client_platform
  SOURCES display.cpp draw_list.cpp events.cpp fonts.cpp glyph_atlas.cpp icon.cpp keyboard.cpp
          mesh.cpp muted_stderr.cpp renderer.cpp speaker.cpp typeset.cpp window.cpp
  PUBLIC client_controls
  PRIVATE common_text embedded_fonts ${sfml_libraries} Freetype::Freetype)

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(client_platform PRIVATE X11::X11)
  target_compile_definitions(client_platform PRIVATE LINEFALL_X11)
endif()
# Xlib's macros (None, Status) would break any file that followed it in a unity build.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Megabytes of generated numbers, which clang-tidy need not read.
linefall_library(embedded_fonts)
set_target_properties(embedded_fonts PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

set(LINEFALL_FONT_DIR "" CACHE PATH "A folder in which to look first for the fonts")

# Defines `name` of font_files.hpp from a font on this system, or from the one that the variable
# LINEFALL_<NAME> gives.
function(linefall_embed_font name file package)
  string(TOUPPER LINEFALL_${name} variable)
  find_file(${variable} ${file}
    PATHS ${LINEFALL_FONT_DIR} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES opentype/inter truetype/wqy inter wenquanyi/wqy-microhei
    NO_DEFAULT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "The font ${file} is missing. Install ${package}, or name its folder with "
                        "-DLINEFALL_FONT_DIR=FOLDER; see docs/building.md.")
  endif()
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed_font.cmake)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${${variable}} -DOUTPUT=${name}.cpp -P ${script}
    DEPENDS ${${variable}} ${script}
    VERBATIM)
  target_sources(embedded_fonts PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

linefall_embed_font(regular_font Inter-Regular.otf fonts-inter)
linefall_embed_font(bold_font Inter-SemiBold.otf fonts-inter)
linefall_embed_font(cjk_font wqy-microhei.ttc fonts-wqy-microhei)
