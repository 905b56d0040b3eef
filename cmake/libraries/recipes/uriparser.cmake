unpack(include src COPYING)
configure_file(${source}/src/UriConfig.h.in ${source}/src/UriConfig.h)
library(uriparser SOURCES src/*.c INCLUDE include HEADERS include/uriparser
  DEFINE URI_LIBRARY_BUILD URI_NO_UNICODE URI_STATIC_BUILD)
for_pkg_config(liburiparser uriparser -DURI_STATIC_BUILD)
licence(uriparser COPYING)
