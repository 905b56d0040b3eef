linefall_library(common_replay
  SOURCES recorder.cpp replay.cpp replay_file.cpp rerun.cpp set_summary.cpp verify.cpp
  PUBLIC common_rules linefall_proto
  PRIVATE common_config common_text common_wire fmt::fmt PkgConfig::zstd)
set_target_properties(common_replay PROPERTIES UNITY_BUILD ON)
