# The libraries of the browser client, compiled to WebAssembly for scripts/install-web-toolchain.
# SOURCES is the folder that holds their Debian source packages. Their own build systems would spend
# minutes on checks and on parts that the game never calls, so each is described here.
cmake_minimum_required(VERSION 3.22)
project(linefall_web_libraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Os -DNDEBUG -fwasm-exceptions -w)

# library(NAME [SOURCES ...] [HEADERS ...] [INCLUDE ...] [DEFINE ...])
# HEADERS are files and folders to install. SOURCES may be patterns.
function(library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;HEADERS;INCLUDE;DEFINE" ${ARGN})
  if(ARG_SOURCES)
    file(GLOB sources ${ARG_SOURCES})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE ${ARG_INCLUDE})
    target_compile_definitions(${name} PRIVATE ${ARG_DEFINE})
  else()
    add_library(${name} INTERFACE)
  endif()
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
  list(JOIN ARG_HEADERS "\" \"" headers)
  install(CODE "file(COPY \"${headers}\" DESTINATION \"${CMAKE_INSTALL_PREFIX}/include\"
                     FILES_MATCHING REGEX [[\\.(h|hpp|inc|inl)$]])")
endfunction()

# Lets find_package(PACKAGE) give the library as NAMESPACE::NAME.
function(for_find_package package namespace name)
  install(EXPORT ${name} NAMESPACE ${namespace}:: FILE ${package}Config.cmake
          DESTINATION lib/cmake/${package})
endfunction()

function(for_pkg_config package name)
  file(WRITE ${PROJECT_BINARY_DIR}/${package}.pc
    "Name: ${package}\nDescription:\nVersion: 0\nCflags: -I\${pcfiledir}/../../include\n"
    "Libs: -L\${pcfiledir}/.. -l${name}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

set(protobuf_SOURCE_DIR ${SOURCES}/protobuf)
file(STRINGS ${protobuf_SOURCE_DIR}/cmake/libprotobuf-lite.cmake lite_sources REGEX "\\.cc$")
string(CONFIGURE "${lite_sources}" lite_sources)
list(TRANSFORM lite_sources STRIP)
library(libprotobuf-lite SOURCES ${lite_sources} INCLUDE ${protobuf_SOURCE_DIR}/src
  HEADERS ${protobuf_SOURCE_DIR}/src/google)
# Most of the work on each file is reading these.
target_precompile_headers(libprotobuf-lite PRIVATE <algorithm> <atomic> <functional> <iostream> <map>
  <memory> <mutex> <set> <sstream> <string> <unordered_map> <unordered_set> <vector>)
for_find_package(Protobuf protobuf libprotobuf-lite)
# The system's protoc writes the code.
file(WRITE ${PROJECT_BINARY_DIR}/ProtobufConfig-protoc.cmake
  "find_program(PROTOC protoc REQUIRED)\n"
  "add_executable(protobuf::protoc IMPORTED)\n"
  "set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION \${PROTOC})\n")
install(FILES ${PROJECT_BINARY_DIR}/ProtobufConfig-protoc.cmake DESTINATION lib/cmake/Protobuf)

# Only what the game's own two kinds of font need.
set(freetype ${SOURCES}/freetype)
file(READ ${freetype}/include/freetype/config/ftoption.h options)
foreach(option ADOBE_GLYPH_LIST BDF BYTECODE_INTERPRETER COLOR_LAYERS EMBEDDED_BITMAPS
               ENVIRONMENT_PROPERTIES GX_VAR_SUPPORT INCREMENTAL MAC_FONTS SVG USE_LZW USE_ZLIB)
  string(REGEX REPLACE "\n#define [FT]T_CONFIG_OPTION_${option}\n" "\n" options "${options}")
endforeach()
file(WRITE ${freetype}/include/freetype/config/ftoption.h
  "#define FT_CONFIG_OPTION_DISABLE_STREAM_SUPPORT\n${options}")
file(STRINGS ${freetype}/include/freetype/config/ftmodule.h modules
  REGEX "^FT_USE_MODULE.* (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth)_")
list(JOIN modules "\n" modules)
file(WRITE ${freetype}/include/freetype/config/ftmodule.h "${modules}\n")
set(freetype_sources autofit/autofit base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm
  base/ftsystem cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth
  truetype/truetype)
list(TRANSFORM freetype_sources REPLACE ".+" "${freetype}/src/\\0.c")
library(Freetype SOURCES ${freetype_sources} INCLUDE ${freetype}/include DEFINE FT2_BUILD_LIBRARY
  HEADERS ${freetype}/include/)
for_find_package(Freetype Freetype Freetype)

library(fmt SOURCES ${SOURCES}/fmtlib/src/format.cc INCLUDE ${SOURCES}/fmtlib/include
  HEADERS ${SOURCES}/fmtlib/include/fmt)
for_find_package(fmt fmt fmt)

library(utf8proc SOURCES ${SOURCES}/utf8proc/utf8proc.c HEADERS ${SOURCES}/utf8proc/utf8proc.h)
for_pkg_config(libutf8proc utf8proc)

# The client only reads replays, so it needs no compressor.
set(zstd ${SOURCES}/libzstd/lib)
library(zstd SOURCES ${zstd}/common/*.c ${zstd}/decompress/*.c
  DEFINE ZSTD_NO_INLINE ZSTD_NO_TRACE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
  HEADERS ${zstd}/zstd.h ${zstd}/zstd_errors.h)
for_pkg_config(libzstd zstd)

configure_file(${SOURCES}/uriparser/src/UriConfig.h.in UriConfig.h)
library(uriparser SOURCES ${SOURCES}/uriparser/src/*.c DEFINE URI_LIBRARY_BUILD URI_NO_UNICODE
  INCLUDE ${SOURCES}/uriparser/include ${PROJECT_BINARY_DIR}
  HEADERS ${SOURCES}/uriparser/include/uriparser)
for_pkg_config(liburiparser uriparser)

set(qr ${SOURCES}/qr-code-generator/cpp)
library(qrcodegencpp SOURCES ${qr}/qrcodegen.cpp HEADERS ${qr}/qrcodegen.hpp)
for_pkg_config(qrcodegencpp qrcodegencpp)

# These two are headers, which the system has. They are copied, since the rest of /usr/include must
# stay out of the compiler's sight.
library(glm HEADERS /usr/include/glm)
for_find_package(glm glm glm)

file(COPY /usr/include/toml++ DESTINATION ${PROJECT_BINARY_DIR}/toml)
file(WRITE ${PROJECT_BINARY_DIR}/toml.cpp "#include <toml++/toml.h>\n")
library(tomlplusplus SOURCES ${PROJECT_BINARY_DIR}/toml.cpp INCLUDE ${PROJECT_BINARY_DIR}/toml
  DEFINE TOML_IMPLEMENTATION HEADERS /usr/include/toml++)
target_compile_definitions(tomlplusplus PUBLIC TOML_HEADER_ONLY=0)
for_find_package(tomlplusplus tomlplusplus tomlplusplus)
