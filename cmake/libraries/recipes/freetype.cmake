# Only what the game's own two kinds of font need, read from memory.
unpack()

set(options include/freetype/config/ftoption.h)
foreach(option ADOBE_GLYPH_LIST BYTECODE_INTERPRETER COLOR_LAYERS EMBEDDED_BITMAPS BDF
               ENVIRONMENT_PROPERTIES GX_VAR_SUPPORT INCREMENTAL MAC_FONTS SVG USE_LZW USE_ZLIB)
  edit(${options} "\n#define [FT]T_CONFIG_OPTION_${option}\n" "\n")
endforeach()
edit(${options} "#define FTOPTION_H_" "\\0\n#define FT_CONFIG_OPTION_DISABLE_STREAM_SUPPORT")

set(module_list ${source}/include/freetype/config/ftmodule.h)
file(STRINGS ${module_list} modules
  REGEX "^FT_USE_MODULE.* (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth)_")
list(JOIN modules "\n" modules)
file(WRITE ${module_list} "${modules}\n")

set(sources autofit/autofit base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm
  base/ftsystem cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth
  truetype/truetype)
list(TRANSFORM sources REPLACE ".+" "src/\\0.c")
library(Freetype SOURCES ${sources} INCLUDE include DEFINE FT2_BUILD_LIBRARY HEADERS include/)
for_find_package(Freetype NAMESPACE Freetype::)

# Its licence asks for the first line. src/base/fthash.c has a licence of its own.
file(WRITE ${source}/credit "This software is based in part on the work of the FreeType Team.\n")
licence(freetype credit docs/FTL.TXT)
licence_in(freetype src/base/fthash.c "Copyright 2000 Computing.*DEALINGS IN THE SOFTWARE")
