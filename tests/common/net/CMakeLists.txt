linefall_test(net_test
  SOURCES address_test.cpp connection_test.cpp connector_test.cpp credentials_test.cpp
          event_loop_test.cpp
  LIBRARIES common_net test_process)
