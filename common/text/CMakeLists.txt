linefall_library(common_text PRIVATE PkgConfig::utf8proc fmt::fmt)
