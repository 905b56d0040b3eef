# Every dependency comes from a package manager; scripts/install-packages and vcpkg.json name them.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Protobuf REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

option(LINEFALL_SERVER "Build linefall-server, which needs cpp-httplib and prometheus-cpp" ON)
if(LINEFALL_SERVER)
  # Its CMake package would also want CivetWeb and curl, for parts that are not used.
  pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

  # cpp-httplib describes itself only to CMake, and Debian's package only to pkg-config.
  find_package(httplib CONFIG QUIET)
  if(NOT httplib_FOUND)
    pkg_check_modules(cpp_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::cpp_httplib)
  endif()
endif()
