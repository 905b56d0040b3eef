# Builds one pinned library for scripts/build-libraries, as its file in recipes/ says. The libraries'
# own build systems would spend minutes on checks and on parts that the game never calls, so most
# recipes name the files to compile.
#
#   LIBRARY       the recipe's name
#   PLATFORM      native, web, windows or portable
#   ARCHIVES      the verified source archive, and then perhaps the one with Debian's patches
#   NEEDED        the folder of a library whose headers this one includes
#   HEADERS_ONLY  whether to leave the archives empty
cmake_minimum_required(VERSION 3.22)
project(linefall_library LANGUAGES C CXX)
include(CMakePackageConfigHelpers)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(source ${PROJECT_BINARY_DIR}/source)
set(empty_source ${PROJECT_BINARY_DIR}/empty.c)
file(TOUCH ${empty_source})

# The map keeps the builder's home folder out of the programs.
add_compile_options(-DNDEBUG -w -ffile-prefix-map=${source}=${LIBRARY})
if(EMSCRIPTEN)
  add_compile_options(-Os -fwasm-exceptions)
elseif(WIN32)
  add_compile_options(-O2 -Wa,-mbig-obj)
  add_compile_definitions(_WIN32_WINNT=0x0A00)
else()
  add_compile_options(-O2 -fPIE -ffunction-sections -fdata-sections -fstack-protector-strong)
endif()
if(NEEDED)
  include_directories(SYSTEM ${NEEDED}/include)
endif()

cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)
if(DEFINED ENV{CMAKE_BUILD_PARALLEL_LEVEL})
  set(jobs $ENV{CMAKE_BUILD_PARALLEL_LEVEL})
endif()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${source} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# unpack([PATTERN...])
# Unpacks the library, or the part of it that matches, into ${source}, and sets ${version}.
function(unpack)
  list(POP_FRONT ARCHIVES upstream patches)
  string(REGEX MATCH "_([0-9.]*[0-9])[^/]*$" _ ${upstream})
  set(version ${CMAKE_MATCH_1} PARENT_SCOPE)
  file(MAKE_DIRECTORY ${source})
  set(tar tar --extract --no-same-owner --warning=no-unknown-keyword)
  list(TRANSFORM ARGN PREPEND */)
  run(${tar} --file ${upstream} --strip-components=1 --wildcards --no-wildcards-match-slash ${ARGN})
  if(patches)
    run(${tar} --file ${patches})
    # The others are for Debian's own build.
    file(STRINGS ${source}/debian/patches/series series REGEX "^[^#]*(CVE|fix)")
    foreach(patch ${series})
      run(patch --batch --silent --strip=1 --input=debian/patches/${patch})
    endforeach()
  endif()
endfunction()

# edit(FILE REGEX REPLACEMENT)
# Fails if nothing matches, so that a new version cannot quietly lose the change.
function(edit file regex replacement)
  file(READ ${source}/${file} text)
  if(NOT text MATCHES "${regex}")
    message(FATAL_ERROR "${file} has nothing like ${regex}")
  endif()
  string(REGEX REPLACE "${regex}" "${replacement}" text "${text}")
  file(WRITE ${source}/${file} "${text}")
endfunction()

# library(NAME [UNITY] [SOURCES ...] [EXCEPT REGEX] [HEADERS ...] [INCLUDE ...] [DEFINE ...]
#         [PUBLIC_DEFINE ...] [LINK ...] [PRECOMPILE ...])
# Paths start at ${source}. SOURCES may be patterns. HEADERS are files and folders to install.
function(library name)
  cmake_parse_arguments(ARG UNITY EXCEPT "SOURCES;HEADERS;INCLUDE;DEFINE;PUBLIC_DEFINE;LINK;PRECOMPILE" ${ARGN})
  foreach(paths ARG_SOURCES ARG_HEADERS ARG_INCLUDE)
    list(TRANSFORM ${paths} PREPEND ${source}/)
  endforeach()
  if(NOT ARG_SOURCES)
    add_library(${name} INTERFACE)
  elseif(HEADERS_ONLY)
    add_library(${name} STATIC ${empty_source})
  else()
    file(GLOB sources ${ARG_SOURCES})
    if(ARG_EXCEPT)
      list(FILTER sources EXCLUDE REGEX "/(${ARG_EXCEPT})\\.[a-z]+$")
    endif()
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${ARG_UNITY})
    target_include_directories(${name} PRIVATE ${ARG_INCLUDE})
    target_compile_definitions(${name} PRIVATE ${ARG_DEFINE} ${ARG_PUBLIC_DEFINE})
    target_precompile_headers(${name} PRIVATE ${ARG_PRECOMPILE})
  endif()
  target_compile_definitions(${name} INTERFACE ${ARG_PUBLIC_DEFINE})
  target_link_libraries(${name} INTERFACE ${ARG_LINK})
  install(TARGETS ${name} EXPORT targets ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
  file(COPY ${ARG_HEADERS} DESTINATION ${CMAKE_INSTALL_PREFIX}/include NO_SOURCE_PERMISSIONS
       FILES_MATCHING REGEX "\\.(h|hpp|inc|inl|ipp)$")
endfunction()

# for_find_package(PACKAGE [NAMESPACE NAME::] [CODE ...])
# Lets find_package(PACKAGE) give the recipe's libraries. It then runs the lines of CODE.
function(for_find_package package)
  cmake_parse_arguments(ARG "" NAMESPACE CODE ${ARGN})
  set(folder lib/cmake/${package})
  install(EXPORT targets NAMESPACE "${ARG_NAMESPACE}" FILE targets.cmake DESTINATION ${folder})
  list(JOIN ARG_CODE "\n" code)
  file(WRITE ${CMAKE_INSTALL_PREFIX}/${folder}/${package}Config.cmake
    "include(\${CMAKE_CURRENT_LIST_DIR}/targets.cmake)\n${code}\n")
  write_basic_package_version_file(${CMAKE_INSTALL_PREFIX}/${folder}/${package}ConfigVersion.cmake
    VERSION ${version} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
endfunction()

# for_pkg_config(PACKAGE NAME [COMPILER_OPTION...])
function(for_pkg_config package name)
  list(JOIN ARGN " " options)
  file(WRITE ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${package}.pc
    "Name: ${package}\nDescription:\nVersion: ${version}\n"
    "Cflags: -I\${pcfiledir}/../../include ${options}\nLibs: -L\${pcfiledir}/.. -l${name}\n")
endfunction()

# licence(NAME FILE...)
# Joins the files as licences/NAME.txt, which each package that has the library carries.
function(licence name)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${source})
    file(READ ${file} text)
    file(APPEND ${CMAKE_INSTALL_PREFIX}/licences/${name}.txt "${text}\n")
  endforeach()
endfunction()

# licence_in(NAME FILE REGEX)
# The same for a licence that is only a part of a file.
function(licence_in name file regex)
  file(READ ${source}/${file} text)
  if(NOT text MATCHES "${regex}")
    message(FATAL_ERROR "${file} has nothing like ${regex}")
  endif()
  file(APPEND ${CMAKE_INSTALL_PREFIX}/licences/${name}.txt "${CMAKE_MATCH_0}\n")
endfunction()

install(CODE "")  # Gives an `install` target even to a recipe that only copies files.
include(recipes/${LIBRARY}.cmake)
