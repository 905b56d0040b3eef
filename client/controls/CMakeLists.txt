pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

linefall_library(client_controls
  PUBLIC common_rules common_view
  PRIVATE common_text PkgConfig::utf8proc)
