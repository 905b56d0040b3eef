linefall_test(tuner_test LIBRARIES tools_tuner)
