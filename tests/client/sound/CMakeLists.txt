linefall_test(sound_test SOURCES listening_test.cpp tunes_test.cpp LIBRARIES client_sound)
