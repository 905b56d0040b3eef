linefall_library(client_controls SOURCES action_scheduler.cpp controller.cpp gamepad.cpp key.cpp
  PUBLIC common_rules common_view)
