# Each folder finds the packages that it uses; this has what most of them share. They are the
# system's, which scripts/install-packages names, or the pinned ones of cmake/libraries.cmake.

include(cmake/libraries.cmake)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
