linefall_library(client_core
  PUBLIC common_replay common_wire
  PRIVATE fmt::fmt)
