linefall_test(net_test
  LIBRARIES common_net test_process)
