find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
find_package(Freetype REQUIRED)

linefall_library(client_platform
  SOURCES display.cpp draw_list.cpp font_files.cpp fonts.cpp glyph_atlas.cpp renderer.cpp
          typeset.cpp window.cpp
  PUBLIC client_controls
  PRIVATE common_text sfml-graphics Freetype::Freetype)

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(client_platform PRIVATE X11::X11)
  target_compile_definitions(client_platform PRIVATE LINEFALL_X11)
endif()
# Xlib's macros (None, Status) would break any file that followed it in a unity build.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Finds a font on this system, unless `variable` already names one, for font_files.cpp to embed.
function(linefall_embed_font variable file package)
  find_file(${variable} ${file}
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/wqy inter wenquanyi/wqy-microhei
    NO_DEFAULT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "The font ${file} is missing. Install ${package}, or give its path with "
                        "-D${variable}=FILE.")
  endif()
  target_compile_definitions(client_platform PRIVATE ${variable}="${${variable}}")
endfunction()

linefall_embed_font(LINEFALL_REGULAR_FONT Inter-Regular.otf fonts-inter)
linefall_embed_font(LINEFALL_BOLD_FONT Inter-SemiBold.otf fonts-inter)
linefall_embed_font(LINEFALL_CJK_FONT wqy-microhei.ttc fonts-wqy-microhei)
