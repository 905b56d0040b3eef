linefall_test(core_test LIBRARIES client_core)
