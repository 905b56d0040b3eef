linefall_library(client_controls SOURCES controller.cpp key.cpp PUBLIC common_rules)
