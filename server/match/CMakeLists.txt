linefall_library(server_match
  PUBLIC common_bot common_replay common_wire
  PRIVATE OpenSSL::Crypto fmt::fmt PkgConfig::zstd)
