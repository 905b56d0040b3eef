linefall_test(text_test SOURCES text_test.cpp LIBRARIES common_text)
