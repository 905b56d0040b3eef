linefall_test(bot_test LIBRARIES common_bot)
