linefall_test(bot_test SOURCES pilot_test.cpp pit_play_test.cpp thinking_test.cpp LIBRARIES common_bot)
