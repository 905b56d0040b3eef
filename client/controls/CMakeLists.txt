linefall_library(client_controls SOURCES controller.cpp gamepad.cpp key.cpp
  PUBLIC common_rules common_view)
