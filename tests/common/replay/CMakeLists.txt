pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

linefall_test(replay_test
  LIBRARIES common_config common_replay test_process PkgConfig::zstd)
