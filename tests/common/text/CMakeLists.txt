linefall_test(text_test LIBRARIES common_text)
