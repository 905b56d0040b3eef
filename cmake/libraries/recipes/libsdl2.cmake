# SDL's game controllers and sound. Its own build knows how to load each sound system and udev only
# when the game runs, so that none has to be installed.
unpack()

set(unused SHARED TEST RENDER HAPTIC SENSOR POWER LOCALE MISC OPENGL OPENGLES VULKAN DBUS IBUS
  HIDAPI_LIBUSB LIBSAMPLERATE SYSTEM_ICONV ARTS ESD JACK NAS OSS SNDIO FUSIONSOUND OFFSCREEN CCACHE)
if(WIN32)
  # Video stays, since DirectInput needs the hidden window that it has the code for.
  set(system_libraries advapi32 dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version winmm)
else()
  list(APPEND unused VIDEO)
  set(system_libraries dl m pthread)
endif()
list(TRANSFORM unused REPLACE ".+" "-DSDL_\\0=OFF")

if(NOT HEADERS_ONLY)
  run(${CMAKE_COMMAND} -S . -B built -G Ninja --toolchain ${CMAKE_TOOLCHAIN_FILE} ${unused}
    -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=-O2 -DNDEBUG -w \"-ffile-prefix-map=${source}=${LIBRARY}\"")
  file(GLOB_RECURSE configuration ${source}/built/include*/SDL_config.h)
  file(COPY_FILE ${configuration} ${source}/include/SDL_config.h)
  if(NOT WIN32)
    # SDL would quietly go without one whose headers are missing.
    file(READ ${configuration} chosen)
    foreach(part AUDIO_DRIVER_ALSA AUDIO_DRIVER_PULSEAUDIO AUDIO_DRIVER_PIPEWIRE UDEV)
      if(NOT chosen MATCHES "\n#define SDL_${part}_DYNAMIC ")
        message(FATAL_ERROR "SDL found no headers for ${part}. Run scripts/install-packages portable.")
      endif()
    endforeach()
  endif()
  run(${CMAKE_COMMAND} --build built --target SDL2-static --parallel ${jobs})
  file(COPY ${source}/built/libSDL2.a DESTINATION ${CMAKE_INSTALL_PREFIX}/lib)
endif()

file(RENAME ${source}/include ${source}/SDL2)
library(SDL2 HEADERS SDL2 LINK $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libSDL2.a> ${system_libraries})
target_include_directories(SDL2 INTERFACE $<INSTALL_INTERFACE:include/SDL2>)
for_find_package(SDL2 NAMESPACE SDL2::)
licence(sdl2 LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE)
