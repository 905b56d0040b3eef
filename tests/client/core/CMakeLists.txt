linefall_test(core_test SOURCES live_round_test.cpp replay_player_test.cpp server_clock_test.cpp way_back_test.cpp LIBRARIES client_core)
