find_package(Freetype REQUIRED)

linefall_library(client_gfx
  PUBLIC client_controls
  PRIVATE common_text embedded_fonts Freetype::Freetype)

# Megabytes of generated numbers, which clang-tidy need not read.
add_library(embedded_fonts STATIC)
target_link_libraries(embedded_fonts PRIVATE linefall_options)
set_target_properties(embedded_fonts PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

set(LINEFALL_FONT_DIR "" CACHE PATH "A folder in which to look first for the fonts")

# Defines `name` of font_files.hpp from a font on this system, or from the one that the variable
# LINEFALL_<NAME> gives.
function(linefall_embed_font name file package)
  string(TOUPPER LINEFALL_${name} variable)
  find_file(${variable} ${file}
    PATHS ${LINEFALL_FONT_DIR} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES opentype/inter truetype/wqy inter wenquanyi/wqy-microhei
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "The font ${file} is missing. Install ${package}, or name its folder with "
                        "-DLINEFALL_FONT_DIR=FOLDER; see docs/building.md.")
  endif()
  # A page fetches that one when it needs it.
  if(EMSCRIPTEN AND name STREQUAL cjk_font)
    return()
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
