linefall_test(controls_test
  SOURCES controller_test.cpp gamepad_test.cpp handling_test.cpp poll_schedule_test.cpp
  LIBRARIES client_controls)
