linefall_test(cli_test SOURCES attendee_test.cpp hosting_test.cpp output_test.cpp LIBRARIES client_cli)
