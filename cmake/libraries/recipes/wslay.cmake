unpack(lib COPYING)
set(PACKAGE_VERSION ${version})
configure_file(${source}/lib/includes/wslay/wslayver.h.in ${source}/lib/includes/wslay/wslayver.h)
library(wslay SOURCES lib/*.c INCLUDE lib/includes HEADERS lib/includes/wslay
  DEFINE $<IF:$<BOOL:${WIN32}>,HAVE_WINSOCK2_H,HAVE_ARPA_INET_H>)
licence(wslay COPYING)
