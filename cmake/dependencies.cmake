# Each folder finds the packages that it uses; this has what most of them share. Every dependency
# comes from a package manager, and scripts/install-packages and vcpkg.json name them.

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
