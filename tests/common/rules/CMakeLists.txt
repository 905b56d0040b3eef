linefall_test(rules_test
  SOURCES clearing_test.cpp falling_test.cpp garbage_test.cpp modes_test.cpp pit_test.cpp placings_test.cpp
          properties_test.cpp settings_test.cpp
  LIBRARIES common_rules common_bot test_allocations)
