linefall_test(link_test LIBRARIES client_net test_process)
add_dependencies(link_test linefall-server)
