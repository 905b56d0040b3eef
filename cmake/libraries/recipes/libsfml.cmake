# SFML's windows, keyboard and drawing. It has no joysticks, which come from SDL, and no fonts, image
# files or Vulkan, so it needs none of udev, FreeType and stb.
unpack(include src extlibs/headers/glad license.md)

if(WIN32)
  set(system Win32)
  set(system_libraries winmm)
  set(window_libraries gdi32 opengl32)
  edit(src/SFML/Window/Win32/WindowImplWin32.cpp "JoystickImpl::(setLazyUpdates|updateConnections)\\([a-z]*\\)" "")
else()
  set(system Unix)
  # Its names and macros clash with those of the other files.
  set_source_files_properties(${source}/src/SFML/Window/Unix/WindowImplX11.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(system_libraries pthread)
  set(window_libraries Xrandr Xcursor)
  if(PLATFORM STREQUAL portable)
    list(APPEND window_libraries Xrender Xfixes Xext)
    list(TRANSFORM window_libraries REPLACE ".+" "-l:lib\\0.a")
  endif()
  list(APPEND window_libraries X11 dl)
endif()

# SFML's code for OpenBSD is that for a system with no joysticks.
edit(src/SFML/Window/JoystickImpl.hpp "Window/${system}/JoystickImpl" "Window/OpenBSD/JoystickImpl")
file(COPY_FILE ${source}/src/SFML/Window/OpenBSD/JoystickImpl.cpp ${source}/src/SFML/Window/${system}/JoystickImpl.cpp)
edit(src/SFML/Graphics/Image.cpp "priv::ImageLoader::getInstance\\(\\)[^;]*" false)

set(common UNITY INCLUDE include src extlibs/headers/glad/include PUBLIC_DEFINE SFML_STATIC
  DEFINE SFML_VULKAN_IMPLEMENTATION_NOT_AVAILABLE UNICODE _UNICODE)
library(sfml-system ${common} SOURCES src/SFML/System/*.cpp src/SFML/System/${system}/*.cpp
  HEADERS include/SFML LINK ${system_libraries})
# SFML's own header must come before Xlib's macro None.
library(sfml-window ${common} SOURCES src/SFML/Window/*.cpp src/SFML/Window/${system}/*.cpp
  PRECOMPILE <SFML/Window.hpp>
  EXCEPT "EGLCheck|EglContext|VulkanImpl[A-Za-z0-9]*" LINK sfml-system ${window_libraries})
library(sfml-graphics ${common} SOURCES src/SFML/Graphics/*.cpp EXCEPT "Font|Text|ImageLoader"
  LINK sfml-window)
for_find_package(SFML)
licence(sfml license.md)
