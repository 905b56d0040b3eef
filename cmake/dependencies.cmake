# Each folder finds the packages that it uses; this has what most of them share. Every dependency
# comes from a package manager, and scripts/install-packages and vcpkg.json name them.

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# cpp-httplib describes itself only to CMake, and Debian's package only to pkg-config.
function(linefall_find_httplib)
  find_package(httplib CONFIG QUIET)
  if(NOT httplib_FOUND)
    pkg_check_modules(cpp_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::cpp_httplib)
  endif()
endfunction()
