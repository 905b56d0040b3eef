unpack()
set(common SOURCES lib/common/*.c lib/decompress/*.c HEADERS lib/zstd.h lib/zstd_errors.h
  DEFINE ZSTD_NO_TRACE ZSTD_DISABLE_ASM)
if(EMSCRIPTEN)
  # The client only reads replays, so it needs no compressor.
  library(zstd ${common} ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
else()
  # Replays are small, and forced inlining is most of the time that this takes to compile.
  library(zstd ${common} ZSTD_NO_INLINE SOURCES lib/compress/*.c)
endif()
for_pkg_config(libzstd zstd)
licence(zstd LICENSE)
