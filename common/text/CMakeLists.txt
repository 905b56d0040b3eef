linefall_library(common_text SOURCES text.cpp PRIVATE PkgConfig::utf8proc fmt::fmt)
