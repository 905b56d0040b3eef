find_package(nlohmann_json REQUIRED)
# Its CMake package would also want CivetWeb and curl, for parts that are not used.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
linefall_find_httplib()

linefall_library(server_web
  PUBLIC server_net
  PRIVATE common_text fmt::fmt httplib::httplib nlohmann_json::nlohmann_json PkgConfig::prometheus)
