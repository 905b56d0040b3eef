linefall_library(common_view SOURCES board_diff.cpp board_view.cpp PUBLIC common_rules)
