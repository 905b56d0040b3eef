pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

linefall_library(common_text PRIVATE PkgConfig::utf8proc fmt::fmt)
