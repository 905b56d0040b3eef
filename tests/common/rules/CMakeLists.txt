linefall_test(rules_test
  LIBRARIES common_rules common_bot test_allocations)
