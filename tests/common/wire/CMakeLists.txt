linefall_test(wire_test SOURCES framing_test.cpp round_trip_test.cpp LIBRARIES common_bot common_wire)
