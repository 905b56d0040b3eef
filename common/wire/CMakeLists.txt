linefall_library(common_wire
  PUBLIC common_text common_view linefall_proto
  PRIVATE fmt::fmt)
