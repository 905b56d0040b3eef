find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

linefall_library(server_match
  PUBLIC common_bot common_replay common_wire
  PRIVATE OpenSSL::Crypto fmt::fmt PkgConfig::zstd)
