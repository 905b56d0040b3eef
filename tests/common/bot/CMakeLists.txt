linefall_test(bot_test SOURCES judgement_test.cpp landings_test.cpp pilot_test.cpp pit_play_test.cpp route_test.cpp thinking_test.cpp LIBRARIES common_bot)
