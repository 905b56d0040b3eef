unpack()
library(utf8proc SOURCES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)
for_pkg_config(libutf8proc utf8proc -DUTF8PROC_STATIC)
licence(utf8proc LICENSE.md)
