linefall_library(common_config
  SOURCES preset_files.cpp preset_toml.cpp small_file.cpp toml_depth.cpp
  PUBLIC common_rules
  PRIVATE common_files common_text fmt::fmt tomlplusplus::tomlplusplus)
