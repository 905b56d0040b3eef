pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)

linefall_library(common_text PRIVATE PkgConfig::uriparser PkgConfig::utf8proc fmt::fmt)
