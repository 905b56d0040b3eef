linefall_test(host_test
  SOURCES config_test.cpp offered_presets_test.cpp server_test.cpp threaded_runtime_test.cpp
  LIBRARIES server_host test_process test_raw_client)
