linefall_test(cli_test SOURCES arena_test.cpp attendee_test.cpp hosting_test.cpp ../engine/conversation_test.cpp output_test.cpp perft_test.cpp LIBRARIES client_cli nlohmann_json::nlohmann_json)
