linefall_find_httplib()

linefall_test(threads_test
  SOURCES threads_test.cpp
  LIBRARIES client_net server_app server_web httplib::httplib test_process test_raw_client)
