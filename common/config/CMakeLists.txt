find_package(tomlplusplus REQUIRED)

linefall_library(common_config
  PUBLIC common_rules
  PRIVATE common_files common_text fmt::fmt tomlplusplus::tomlplusplus)
