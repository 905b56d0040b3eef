linefall_test(core_test SOURCES server_clock_test.cpp LIBRARIES client_core)
