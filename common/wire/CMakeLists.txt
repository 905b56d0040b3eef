linefall_library(common_wire
  SOURCES cells_wire.cpp framing.cpp rules_wire.cpp send_queue.cpp state_wire.cpp view_wire.cpp
  PUBLIC common_view linefall_proto
  PRIVATE fmt::fmt)
