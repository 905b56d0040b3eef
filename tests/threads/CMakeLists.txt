linefall_test(threads_test
  SOURCES threads_test.cpp
  LIBRARIES client_net server_app server_web test_process test_raw_client)
