# What a build for Windows adds to every target, and to each program.

if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()
if(MINGW)
  # A library compiled as one unit has many sections. And g++ does not align the stack for AVX there,
  # so the assembler must choose instructions that need no alignment.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_library(utf8_paths OBJECT common/system/utf8_paths_windows.cpp)
  target_link_options(utf8_paths INTERFACE
    LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()

# Gives a program its icon, its version and the manifest, without which its arguments and variables
# would not be UTF-8.
function(linefall_windows_resources program description)
  if(NOT WIN32)
    return()
  endif()
  set(icon ${PROJECT_SOURCE_DIR}/packaging/linefall.ico)
  set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/linefall.manifest)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/resources.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  # A library of its own keeps the program's C++ options from the resource compiler.
  add_library(${program}_resources OBJECT ${script})
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
  target_link_libraries(${program} PRIVATE $<TARGET_NAME_IF_EXISTS:utf8_paths>)
endfunction()
