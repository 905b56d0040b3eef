linefall_test(store_test
  SOURCES database_test.cpp embargo_test.cpp eviction_test.cpp glicko2_test.cpp names_test.cpp
          query_cost_test.cpp rank_simulation_test.cpp ratings_test.cpp store_test.cpp
          unsaved_results_test.cpp
  LIBRARIES server_store common_text test_process fmt::fmt SQLiteCpp)
