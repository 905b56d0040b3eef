linefall_test(net_test
  LIBRARIES common_net test_process)
if(WIN32)
  target_link_libraries(net_test PRIVATE common_system crypt32)
endif()
