# What the toolchain itself links into each program. It has no pin.
set(docs /usr/share/doc)
if(EMSCRIPTEN)
  # Debian moves the licence. Emscripten's own release has one for each of its libraries too.
  file(GLOB files ${docs}/emscripten/copyright ${EMSCRIPTEN_ROOT_PATH}/LICENSE
    ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
  licence(emscripten ${files})
elseif(WIN32)
  licence(mingw-w64 ${docs}/mingw-w64-common/copyright)
  licence(gcc-runtime ${docs}/gcc-mingw-w64-base/copyright /usr/share/common-licenses/GPL-3)
else()
  licence(gcc-runtime ${docs}/libstdc++6/copyright /usr/share/common-licenses/GPL-3)
  foreach(name libxcursor libxext libxfixes libxrandr libxrender)
    licence(${name} ${docs}/${name}-dev/copyright)
  endforeach()

  file(COPY ${CMAKE_CURRENT_LIST_DIR}/runtime.c DESTINATION ${source})
  library(older_glibc SOURCES runtime.c)
endif()
