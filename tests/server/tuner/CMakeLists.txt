linefall_test(tuner_test SOURCES tuner_test.cpp LIBRARIES server_tuner)
