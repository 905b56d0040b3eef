linefall_test(wire_test LIBRARIES common_bot common_wire)
