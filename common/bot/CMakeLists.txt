linefall_library(common_bot
  PUBLIC common_rules)
