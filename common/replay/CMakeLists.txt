pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

linefall_library(common_replay
  PUBLIC common_rules linefall_proto
  PRIVATE common_config common_text common_wire fmt::fmt PkgConfig::zstd)
set_target_properties(common_replay PROPERTIES UNITY_BUILD ON)
