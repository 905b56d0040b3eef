linefall_library(common_files PRIVATE fmt::fmt)
